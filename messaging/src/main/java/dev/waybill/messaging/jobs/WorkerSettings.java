package dev.waybill.messaging.jobs;

import dev.waybill.messaging.jobs.engine.Leases;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/**
 * How a handler works its queue. The attempts and the rate limit are defaults, which an operator can override.
 *
 * @param queue a queue's name or, with {@code each}, the start of many
 * @param concurrency the most calls at once, for each queue and instance
 * @param batchSize the most jobs in one call of a {@link BatchJobHandler}
 * @param lease how soon another instance takes over the jobs of one that died
 */
public record WorkerSettings(
        String queue,
        boolean each,
        int concurrency,
        int batchSize,
        Duration lease,
        int maxAttempts,
        Backoff backoff,
        @Nullable RateLimit rateLimit) {

    public WorkerSettings {
        QueueNames.check(queue);
        Assert.isTrue(concurrency >= 1, "A worker's concurrency must be at least 1");
        Assert.isTrue(batchSize >= 1 && batchSize <= Leases.MAX_JOBS, "A worker's batch size must be from 1 to 1,000");
        Assert.isTrue(lease.toMillis() >= Leases.MIN_LEASE_MS, "A worker's lease must be at least 100 ms");
        Assert.isTrue(maxAttempts >= 1, "A job needs at least one attempt");
    }

    public static WorkerSettings of(String queue) {
        return defaults(queue, false);
    }

    /** Gives every queue whose name starts so a worker of its own, as soon as it exists. None can delay another. */
    public static WorkerSettings ofEach(String prefix) {
        return defaults(prefix, true);
    }

    public WorkerSettings concurrency(int calls) {
        return new WorkerSettings(queue, each, calls, batchSize, lease, maxAttempts, backoff, rateLimit);
    }

    public WorkerSettings batchSize(int jobs) {
        return new WorkerSettings(queue, each, concurrency, jobs, lease, maxAttempts, backoff, rateLimit);
    }

    public WorkerSettings lease(Duration time) {
        return new WorkerSettings(queue, each, concurrency, batchSize, time, maxAttempts, backoff, rateLimit);
    }

    public WorkerSettings maxAttempts(int attempts) {
        return new WorkerSettings(queue, each, concurrency, batchSize, lease, attempts, backoff, rateLimit);
    }

    public WorkerSettings backoff(Duration first, Duration max) {
        return new WorkerSettings(
                queue, each, concurrency, batchSize, lease, maxAttempts, new Backoff(first, max), rateLimit);
    }

    public WorkerSettings rateLimit(int max, Duration per) {
        return new WorkerSettings(
                queue, each, concurrency, batchSize, lease, maxAttempts, backoff, new RateLimit(max, per));
    }

    public boolean covers(String name) {
        return each ? name.startsWith(queue) : name.equals(queue);
    }

    private static WorkerSettings defaults(String queue, boolean each) {
        return new WorkerSettings(queue, each, 1, 100, Duration.ofSeconds(10), 10, Backoff.DEFAULT, null);
    }
}
