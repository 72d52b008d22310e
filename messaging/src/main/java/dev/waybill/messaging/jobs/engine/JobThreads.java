package dev.waybill.messaging.jobs.engine;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** The threads that all queues share. They end when idle, so a quiet queue has none of its own. */
final class JobThreads implements AutoCloseable {

    /** Also the most connections that claims take from the pool. */
    private static final int CLAIMS_AT_ONCE = 4;

    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, named("job-timer-"));
    private final ThreadPoolExecutor claims = new ThreadPoolExecutor(
            CLAIMS_AT_ONCE, CLAIMS_AT_ONCE, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), named("job-claim-"));
    private final ExecutorService work = Executors.newCachedThreadPool(named("job-"));

    JobThreads() {
        timer.setRemoveOnCancelPolicy(true);
        claims.allowCoreThreadTimeOut(true);
    }

    void claim(Runnable task) {
        claims.execute(task);
    }

    /** Starts the task at once. Its callers bound how many there are. */
    void work(Runnable task) {
        work.execute(task);
    }

    /** The task must not block. */
    Future<?> after(Duration wait, Runnable task) {
        return timer.schedule(task, wait.toNanos(), TimeUnit.NANOSECONDS);
    }

    void workAfter(Duration wait, Runnable task) {
        var unused = after(wait, () -> work(task));
    }

    @Override
    public void close() {
        timer.shutdownNow();
        claims.shutdownNow();
        work.shutdownNow();
    }

    private static ThreadFactory named(String prefix) {
        var factory = new CustomizableThreadFactory(prefix);
        factory.setDaemon(true);
        return factory;
    }
}
