package dev.waybill.benchmarks.jobs;

import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Counts the jobs of one queue, and notes when the latest arrived. */
final class NoOpHandler implements BatchJobHandler {

    private final WorkerSettings settings;
    private final Semaphore handled = new Semaphore(0);
    private volatile long latestNanos;

    NoOpHandler(int batchSize, int concurrency) {
        this("batch-" + batchSize, batchSize, concurrency);
    }

    NoOpHandler(String queue, int batchSize, int concurrency) {
        this.settings = WorkerSettings.of(queue).batchSize(batchSize).concurrency(concurrency);
    }

    @Override
    public WorkerSettings settings() {
        return settings;
    }

    @Override
    public Map<Long, Outcome> handle(List<Job> jobs) {
        latestNanos = System.nanoTime();
        handled.release(jobs.size());
        return Map.of();
    }

    /** Returns the {@link System#nanoTime} at which the last of them was handled. */
    long await(int jobs) throws InterruptedException {
        for (int left = jobs; left > 0; left -= 5000) {
            if (!handled.tryAcquire(Math.min(left, 5000), 1, TimeUnit.MINUTES)) {
                throw new IllegalStateException("The jobs of " + settings.queue() + " have stopped arriving");
            }
        }
        if (handled.availablePermits() > 0) {
            throw new IllegalStateException("A job of " + settings.queue() + " ran twice");
        }
        return latestNanos;
    }
}
