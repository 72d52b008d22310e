package dev.waybill.orders.store.connection;

import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Each store has queues of its own, so that a slow one delays no other. A job's key is the order's id in the store, so
 * one order is never read, or written to, by two instances at once.
 */
@Component
public class StoreJobs {

    public static final String WALKS = "waybill.stores.lists.";
    public static final String READS = "waybill.stores.reads.";
    public static final String WRITES = "waybill.stores.writes.";

    /** Short, so that an order arrives within a minute even if the instance that was polling dies. */
    public static final Duration LEASE = Duration.ofSeconds(10);

    /** A change goes ahead of a sweep's thousands. */
    public static final int SOON = 2;

    public static final int WHEN_IDLE = 7;

    public record OfList(UUID store, Walk walk) {}

    public record OfOrder(UUID store, String id) {}

    private final Jobs jobs;
    private final Queues queues;

    StoreJobs(Jobs jobs, Queues queues) {
        this.jobs = jobs;
        this.queues = queues;
    }

    public void read(UUID store, Collection<String> orderIds, int priority) {
        jobs.add(
                READS + store,
                orderIds.stream()
                        .map(id -> jobFor(store, id).priority(priority))
                        .toList());
    }

    public void write(UUID store, Collection<String> orderIds) {
        jobs.add(WRITES + store, orderIds.stream().map(id -> jobFor(store, id)).toList());
    }

    /** The store counts all calls together, so all of its queues wait. */
    public Outcome backOff(UUID store, StoreFailure throttled) {
        queuesOf(store).forEach(queue -> queues.hold(queue, throttled.pause(), throttled.why()));
        return Outcome.notFor(throttled.pause());
    }

    public void walkNow(UUID store, Walk... walks) {
        jobs.add(WALKS + store, jobsFor(store, walks));
    }

    void keepWalking(UUID store) {
        jobs.addIfAbsent(WALKS + store, jobsFor(store, Walk.values()));
    }

    long count(String prefix, UUID store) {
        return queues.find(prefix + store)
                .map(queue -> queue.waiting() + queue.delayed() + queue.running())
                .orElse(0L);
    }

    void setPaused(UUID store, boolean paused) {
        queuesOf(store).forEach(queue -> queues.setPaused(queue, paused));
    }

    void deleteAll(UUID store) {
        queuesOf(store).forEach(queues::delete);
    }

    private static List<String> queuesOf(UUID store) {
        return List.of(WALKS + store, READS + store, WRITES + store);
    }

    private static NewJob jobFor(UUID store, String id) {
        return NewJob.of(StoredJson.write(new OfOrder(store, id))).dedupeKey(id);
    }

    private static List<NewJob> jobsFor(UUID store, Walk... walks) {
        return Stream.of(walks)
                .map(walk ->
                        NewJob.of(StoredJson.write(new OfList(store, walk))).dedupeKey(walk.wireName()))
                .toList();
    }
}
