package dev.waybill.sandbox.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Posts callbacks on several threads, so that they overtake each other as real ones do. */
public final class Callbacks implements AutoCloseable {

    private static final System.Logger LOG = System.getLogger(Callbacks.class.getName());
    private static final Duration RETRY_AFTER = Duration.ofSeconds(2);

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(8);
    private final BooleanSupplier lost;

    public record Callback(String url, Map<String, String> headers, String body, Duration patience) {

        public Callback(String url, Map<String, String> headers, String body) {
            this(url, headers, body, Duration.ofSeconds(7));
        }
    }

    /** Whenever {@code lost} says so, a callback is never sent. */
    public Callbacks(BooleanSupplier lost) {
        this.lost = lost;
    }

    public void send(Callback callback, Duration delay, int attempts) {
        if (!lost.getAsBoolean()) {
            schedule(callback, delay, attempts, status -> {});
        }
    }

    /** Sends at once, and reports the status of each attempt: 0 where no reply came. */
    public void send(Callback callback, int attempts, IntConsumer outcome) {
        if (!lost.getAsBoolean()) {
            schedule(callback, Duration.ZERO, attempts, outcome);
        }
    }

    public static byte[] hmac(String algorithm, String secret, String text) {
        try {
            var mac = Mac.getInstance(algorithm);
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), algorithm));
            return mac.doFinal(text.getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void schedule(Callback callback, Duration delay, int attempts, IntConsumer outcome) {
        Runnable attempt = () -> {
            int status = post(callback);
            outcome.accept(status);
            if (status / 100 != 2 && attempts > 1) {
                schedule(callback, RETRY_AFTER, attempts - 1, outcome);
            }
        };
        var unused = threads.schedule(attempt, delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static int post(Callback callback) {
        try {
            var connection =
                    (HttpURLConnection) URI.create(callback.url()).toURL().openConnection();
            connection.setConnectTimeout((int) callback.patience().toMillis());
            connection.setReadTimeout((int) callback.patience().toMillis());
            connection.setDoOutput(true);
            callback.headers().forEach(connection::setRequestProperty);
            connection.getOutputStream().write(callback.body().getBytes(UTF_8));
            int status = connection.getResponseCode();
            if (status < 400) {
                connection.getInputStream().close();
            } else {
                LOG.log(System.Logger.Level.INFO, "A callback to {0} got {1}", callback.url(), status);
                connection.disconnect();
            }
            return status;
        } catch (IOException | IllegalArgumentException e) {
            LOG.log(System.Logger.Level.INFO, "A callback to {0} failed: {1}", callback.url(), e.getMessage());
            return 0;
        }
    }
}
