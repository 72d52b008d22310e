package dev.waybill.orders.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLHandshakeException;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.io.Closer;
import org.apache.hc.core5.util.TimeValue;
import org.springframework.boot.http.client.FilteredHostException;
import org.springframework.boot.http.client.HttpClientSettings;
import org.springframework.boot.http.client.HttpComponentsHttpClientBuilder;
import org.springframework.boot.http.client.InetAddressFilter;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Makes a batch of calls to the outside at once, under one deadline. It repeats no request and follows no redirect.
 * The filter sees the very addresses that are connected to, so a name cannot change its meaning after a check.
 */
public final class HttpCalls implements AutoCloseable {

    private static final int MAX_BODY_BYTES = 1 << 20;
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

    private final ExecutorService threads;
    private final CloseableHttpClient client;
    private final int maxBodyBytes;

    public HttpCalls(String name, InetAddressFilter allowed, DnsResolver resolver, Duration timeout) {
        this(name, allowed, resolver, timeout, MAX_BODY_BYTES);
    }

    public HttpCalls(String name, InetAddressFilter allowed, DnsResolver resolver, Duration timeout, int maxBodyBytes) {
        this.maxBodyBytes = maxBodyBytes;
        var factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        this.threads = Executors.newCachedThreadPool(factory);
        this.client = new HttpComponentsHttpClientBuilder()
                .withDnsResolver(resolver)
                // The workers bound the calls in flight. A bound here would let one host's calls wait for another's.
                .withConnectionManagerCustomizer(
                        pool -> pool.setMaxConnTotal(Integer.MAX_VALUE).setMaxConnPerRoute(Integer.MAX_VALUE))
                .withCustomizer(builder -> builder.disableAutomaticRetries()
                        .disableRedirectHandling()
                        .disableCookieManagement()
                        .disableContentCompression()
                        // Through a proxy, the filter would see only the proxy.
                        .setRoutePlanner(new DefaultRoutePlanner(null))
                        .evictIdleConnections(TimeValue.ofSeconds(30))
                        .setUserAgent("Waybill"))
                .build(HttpClientSettings.defaults()
                        .withTimeouts(timeout.dividedBy(2), timeout)
                        .withInetAddressFilter(allowed));
    }

    /** The answers, in the requests' order. No request goes on after the time limit. */
    public List<Answer> makeAll(List<? extends HttpUriRequestBase> requests, Duration limit)
            throws InterruptedException {
        List<Callable<Answer>> calls = requests.stream()
                .<Callable<Answer>>map(request -> () -> make(request))
                .toList();
        List<Answer> answers = new ArrayList<>();
        try {
            for (Future<Answer> call : threads.invokeAll(calls, limit.toNanos(), TimeUnit.NANOSECONDS)) {
                answers.add(call.isCancelled() ? Answer.none("No reply came in time.", true, limit) : call.get());
            }
            return answers;
        } catch (ExecutionException failed) {
            throw new IllegalStateException("A call could not be made", failed);
        } finally {
            requests.forEach(HttpUriRequestBase::cancel);
        }
    }

    private Answer make(HttpUriRequestBase request) {
        long start = System.nanoTime();
        ClassicHttpResponse response = null;
        try {
            response = client.executeOpen(null, request, null);
            HttpEntity entity = response.getEntity();
            byte[] body = entity == null ? new byte[0] : entity.getContent().readNBytes(maxBodyBytes);
            boolean cutShort = body.length == maxBodyBytes;
            if (cutShort) {
                // Closing would read on to the end.
                request.cancel();
            }
            return new Answer(
                    response.getCode(),
                    new String(body, UTF_8),
                    retryAfter(response),
                    null,
                    true,
                    since(start),
                    headersOf(response),
                    cutShort);
        } catch (FilteredHostException refused) {
            return Answer.none(
                    "The host's address is not public, and waybill.webhooks.allowed-networks does not list it.",
                    false,
                    since(start));
        } catch (UnknownHostException unknown) {
            return Answer.none("The host's name is not known.", false, since(start));
        } catch (ConnectException | NoRouteToHostException | ConnectTimeoutException unreachable) {
            return Answer.none("The host took no connection.", false, since(start));
        } catch (SSLHandshakeException untrusted) {
            return Answer.none("The TLS handshake failed. Check the host's certificate.", false, since(start));
        } catch (InterruptedIOException slow) {
            return Answer.none("No reply came in time.", true, since(start));
        } catch (IOException broken) {
            return Answer.none("The connection ended without a complete reply.", true, since(start));
        } finally {
            Closer.closeQuietly(response);
        }
    }

    private static Map<String, String> headersOf(ClassicHttpResponse response) {
        Map<String, String> headers = new HashMap<>();
        for (Header header : response.getHeaders()) {
            headers.putIfAbsent(header.getName().toLowerCase(Locale.ROOT), header.getValue());
        }
        return headers;
    }

    private static Duration retryAfter(ClassicHttpResponse response) {
        return Optional.ofNullable(response.getFirstHeader("Retry-After"))
                .map(Header::getValue)
                .map(HttpCalls::secondsIn)
                .filter(seconds -> seconds > 0)
                .map(seconds -> Duration.ofSeconds(Math.min(seconds, LONGEST_RETRY_AFTER.toSeconds())))
                .orElse(Duration.ZERO);
    }

    /** A wait is given in seconds, or as the date of its end. */
    private static long secondsIn(String wait) {
        if (wait.matches("\\d{1,9}")) {
            return Long.parseLong(wait);
        }
        Instant end = DateUtils.parseStandardDate(wait);
        return end == null ? 0 : end.getEpochSecond() - Instant.now().getEpochSecond();
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public void close() {
        threads.shutdownNow();
        client.close(CloseMode.IMMEDIATE);
    }
}
