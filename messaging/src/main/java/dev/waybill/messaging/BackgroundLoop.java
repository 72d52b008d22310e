package dev.waybill.messaging;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;

/**
 * A thread that takes turn after turn while the application runs. No failure ends it: the first of a series is logged,
 * and the turn is taken again after a pause.
 */
public abstract class BackgroundLoop implements SmartLifecycle {

    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Logger log = LoggerFactory.getLogger(getClass());
    private final String name;
    private final Duration failurePause;
    private volatile CountDownLatch stopped = new CountDownLatch(0);
    private @Nullable Thread thread;
    private boolean failing;

    protected BackgroundLoop(String name, Duration failurePause) {
        this.name = name;
        this.failurePause = failurePause;
    }

    /** Does some work, or waits a short while for some. */
    protected abstract void turn() throws Exception;

    /** Runs on the loop's thread after its last turn. */
    protected void finish() throws Exception {}

    /** Ends any wait of the current turn, because the loop is stopping. */
    protected void wake() {}

    /** Waits, but no longer than the loop runs. */
    protected final void pause(Duration time) {
        try {
            if (stopped.await(time.toNanos(), TimeUnit.NANOSECONDS)) {
                log.debug("{} cuts a pause short to stop", name);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public final synchronized void start() {
        stopped = new CountDownLatch(1);
        thread = new Thread(this::run, name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Lets the turn in hand finish, and gives up on one that hangs. */
    @Override
    public final synchronized void stop() {
        stopped.countDown();
        wake();
        if (thread == null) {
            return;
        }
        try {
            thread.join(GRACE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.interrupt();
    }

    @Override
    public final boolean isRunning() {
        return stopped.getCount() > 0;
    }

    private void run() {
        while (isRunning() && !Thread.currentThread().isInterrupted()) {
            takeTurn();
        }
        try {
            finish();
        } catch (Exception e) {
            log.warn("{} leaves its work for the next start: {}", name, causeOf(e));
        }
    }

    private void takeTurn() {
        try {
            turn();
            if (failing) {
                log.info("{} works again", name);
            }
            failing = false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (Exception | Error e) {
            if (!failing && isRunning()) {
                log.warn("{} failed, and tries again every {} ms: {}", name, failurePause.toMillis(), causeOf(e));
            }
            log.debug("{} failed", name, e);
            failing = true;
            pause(failurePause);
        }
    }

    private static String causeOf(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure).toString();
    }
}
