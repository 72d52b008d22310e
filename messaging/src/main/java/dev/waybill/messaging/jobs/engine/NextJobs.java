package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.BackgroundLoop;
import dev.waybill.messaging.jobs.QueueNames;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.Assert;

/**
 * Hands out the next due jobs of a queue, already leased: by priority, then due time, then arrival.
 *
 * <p>A waiting caller holds no thread and no connection. Wake-ups and timers end the wait. Behind them, one slow poll
 * for all queues together makes up for a wake-up that was lost.
 */
public final class NextJobs extends BackgroundLoop {

    private final Map<String, WaitingCallers> lines = new ConcurrentHashMap<>();
    private final Claims claims;
    private final Leases leases;
    private final JobThreads threads;
    private final Duration pollInterval;

    NextJobs(Claims claims, Leases leases, Wakeups wakeups, JobThreads threads, Duration pollInterval) {
        super("job-poll", pollInterval);
        this.claims = claims;
        this.leases = leases;
        this.threads = threads;
        this.pollInterval = pollInterval;
        wakeups.subscribe(this::wakeLine);
    }

    /**
     * Completes as soon as any job is due, or without jobs after the wait or at shutdown. Cancel it to stop waiting:
     * jobs that were claimed meanwhile go back unspent.
     */
    public CompletableFuture<Lease> next(String queue, int max, Duration wait, Duration lease) {
        QueueNames.check(queue);
        Assert.isTrue(max >= 1 && max <= Leases.MAX_JOBS, "A claim must ask for 1 to 1,000 jobs");
        Assert.isTrue(lease.toMillis() >= Leases.MIN_LEASE_MS, "A lease must last at least 100 ms");
        var request = new Claims.Request(max, lease);
        var caller = new WaitingCallers.Caller(request, System.nanoTime() + wait.toNanos(), new CompletableFuture<>());
        lines.compute(queue, (name, known) -> {
            WaitingCallers line = known != null ? known : new WaitingCallers(name, claims, leases, threads);
            line.join(caller);
            return line;
        });
        if (!isRunning()) {
            caller.sendAway();
        }
        return caller.answer();
    }

    @Override
    protected void turn() {
        pause(pollInterval);
        lines.keySet().forEach(queue -> lines.computeIfPresent(queue, (name, line) -> line.isIdle() ? null : line));
        if (isRunning() && !lines.isEmpty()) {
            claims.claimableWithin(pollInterval, lines.keySet()).forEach(queue -> wakeLine(queue, Bookmark.BEGINNING));
        }
    }

    @Override
    protected void finish() {
        lines.values().forEach(WaitingCallers::sendAllAway);
    }

    /** After a time in which wake-ups could not be heard. */
    void wakeAll() {
        lines.values().forEach(line -> line.wake(Bookmark.BEGINNING));
    }

    private void wakeLine(String queue, Instant dueAt) {
        WaitingCallers line = lines.get(queue);
        if (line != null) {
            line.wake(dueAt);
        }
    }
}
