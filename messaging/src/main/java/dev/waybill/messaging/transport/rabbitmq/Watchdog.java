package dev.waybill.messaging.transport.rabbitmq;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Cuts a connection whose publish takes too long, since a write to a socket has no time-out of its own.
 *
 * <p>Time that the broker has announced as blocked does not count. A new connection would be blocked as well, and would
 * only leave another copy of the batch with a broker that is short of room.
 */
final class Watchdog implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(Watchdog.class);

    private final BrokerConnection connection;
    private final Duration timeout;
    private final ScheduledExecutorService timer;
    private final Future<?> checks;
    private volatile long since;
    private volatile boolean armed;

    Watchdog(BrokerConnection connection, Duration timeout) {
        this.connection = connection;
        this.timeout = timeout;
        var threads = new CustomizableThreadFactory("publish-watchdog-");
        threads.setDaemon(true);
        this.timer = Executors.newSingleThreadScheduledExecutor(threads);
        long period = timeout.toMillis() / 4;
        this.checks = timer.scheduleWithFixedDelay(this::check, period, period, TimeUnit.MILLISECONDS);
    }

    void arm() {
        since = System.nanoTime();
        armed = true;
    }

    void disarm() {
        armed = false;
    }

    boolean isArmed() {
        return armed;
    }

    @Override
    public void close() {
        checks.cancel(false);
        timer.shutdown();
    }

    private void check() {
        if (connection.isBlocked()) {
            since = System.nanoTime();
        } else if (armed && System.nanoTime() - since > timeout.toNanos()) {
            log.warn(
                    "RabbitMQ has not confirmed a batch in {} ms. It is sent again on a new connection.",
                    timeout.toMillis());
            connection.cut();
        }
    }
}
