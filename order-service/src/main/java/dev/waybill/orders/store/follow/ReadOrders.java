package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.messaging.Outages;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.store.Readings;
import dev.waybill.orders.store.StoreFailure;
import dev.waybill.orders.store.StoreOrder;
import dev.waybill.orders.store.StoreProduct;
import dev.waybill.orders.store.StoreSettings;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.StoreJobs;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.orders.store.connection.Turn;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.stereotype.Component;

/**
 * Reads orders by id and applies them. Polls, sweeps and webhooks all end here. Orders that fail together are read in
 * smaller groups and at last alone, so that one bad order costs no other.
 */
@Component
class ReadOrders implements BatchJobHandler {

    private static final Logger log = LoggerFactory.getLogger(ReadOrders.class);

    /** By attempt. */
    private static final List<Integer> GROUP_SIZES = List.of(50, 10, 1);

    /** Then the order is listed, and left to the polls and sweeps. */
    private static final int ATTEMPTS = 8;

    private final Turn turn;
    private final ApplyReadings apply;
    private final StoreProducts products;
    private final Links links;
    private final Problems problems;
    private final StoreJobs storeJobs;
    private final DatabaseClock clock;
    private final StoreSettings settings;

    ReadOrders(
            Turn turn,
            ApplyReadings apply,
            StoreProducts products,
            Links links,
            Problems problems,
            StoreJobs storeJobs,
            DatabaseClock clock,
            StoreSettings settings) {
        this.turn = turn;
        this.apply = apply;
        this.products = products;
        this.links = links;
        this.problems = problems;
        this.storeJobs = storeJobs;
        this.clock = clock;
        this.settings = settings;
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.ofEach(StoreJobs.READS)
                .lease(StoreJobs.LEASE)
                .concurrency(2)
                .batchSize(GROUP_SIZES.get(0))
                .maxAttempts(ATTEMPTS)
                .backoff(Duration.ofMillis(500), Duration.ofSeconds(15))
                .rateLimit(settings.readsPerSecond(), Duration.ofSeconds(1));
    }

    @Override
    public Map<Long, Outcome> handle(List<Job> jobs) {
        return turn.toCall(
                ticketOf(jobs.get(0)).store(), store -> readInGroups(store, jobs), outcome -> each(jobs, outcome));
    }

    private Map<Long, Outcome> readInGroups(Connection store, List<Job> jobs) {
        Map<Long, Outcome> outcomes = new HashMap<>();
        for (int from = 0; from < jobs.size(); ) {
            int to = from + 1;
            while (to < jobs.size() && to - from < Math.min(groupSizeOf(jobs.get(from)), groupSizeOf(jobs.get(to)))) {
                to++;
            }
            List<Job> group = jobs.subList(from, to);
            try {
                read(store, group, outcomes);
            } catch (StoreFailure failure) {
                if (failure.kind() == StoreFailure.Kind.THROTTLED) {
                    outcomes.putAll(each(jobs.subList(from, jobs.size()), storeJobs.backOff(store.id(), failure)));
                    break;
                }
                group.forEach(job -> outcomes.put(job.id(), failed(store, job, failure, group.size() == 1)));
            }
            from = to;
        }
        return outcomes;
    }

    private void read(Connection store, List<Job> group, Map<Long, Outcome> outcomes) {
        Map<String, Job> byId = new LinkedHashMap<>();
        group.forEach(job -> byId.put(ticketOf(job).id(), job));
        Instant askedAt = clock.now();
        Readings readings = store.front().orders(List.copyOf(byId.keySet()));
        Map<String, StoreProduct> catalogue =
                Reading.productsFor(store.front(), readings.orders(), links.findAll(store.id(), byId.keySet()));
        products.take(store.id(), List.copyOf(catalogue.values()));
        Map<String, StoreOrder> found = readings.orders().stream().collect(toMap(StoreOrder::id, order -> order));
        byId.forEach((id, job) -> {
            StoreOrder order = found.get(id);
            if (order != null) {
                outcomes.put(
                        job.id(),
                        applied(store, job, () -> apply.apply(store, new Reading(order, catalogue, askedAt))));
            } else if (readings.deleted().contains(id)) {
                outcomes.put(job.id(), applied(store, job, () -> apply.applyDeletion(store, id, askedAt)));
            } else {
                outcomes.put(
                        job.id(),
                        failed(store, job, requireNonNull(readings.failed().get(id)), true));
            }
        });
    }

    private Outcome applied(Connection store, Job job, Runnable work) {
        try {
            work.run();
            return Outcome.done();
        } catch (RuntimeException failure) {
            if (Outages.isDatabaseOutage(failure)) {
                throw failure;
            }
            if (failure instanceof TransientDataAccessException
                    || (failure instanceof Refusal refusal && refusal.isTemporary())) {
                return Outcome.notFor(Duration.ofSeconds(1));
            }
            log.error(
                    "Order {} of the store {} could not be applied, and will be read again",
                    ticketOf(job).id(),
                    store.name(),
                    failure);
            return listedAtLast(
                    store, job, "Waybill could not apply it. The order service's log has the cause.", false);
        }
    }

    private Outcome failed(Connection store, Job job, StoreFailure failure, boolean alone) {
        if (failure.kind() == StoreFailure.Kind.THROTTLED) {
            return Outcome.notFor(failure.pause());
        }
        return listedAtLast(store, job, failure.why(), alone && failure.kind() == StoreFailure.Kind.UNREADABLE);
    }

    private Outcome listedAtLast(Connection store, Job job, String why, boolean atOnce) {
        if (atOnce || job.lastAttempt()) {
            String id = ticketOf(job).id();
            UUID orderId = links.find(store.id(), id).map(Link::orderId).orElse(null);
            var trouble =
                    new Trouble(StoreProblem.Kind.UNREADABLE, Trouble.READING, "The order cannot be read. " + why);
            problems.raise(store.id(), id, null, orderId, trouble);
        }
        return job.lastAttempt() ? Outcome.done() : Outcome.retry(why);
    }

    private static int groupSizeOf(Job job) {
        return GROUP_SIZES.get(Math.min(job.attempt(), GROUP_SIZES.size()) - 1);
    }

    private static Map<Long, Outcome> each(List<Job> jobs, Outcome outcome) {
        return jobs.stream().collect(toMap(Job::id, job -> outcome));
    }

    private static StoreJobs.OfOrder ticketOf(Job job) {
        return StoredJson.read(job.payload(), StoreJobs.OfOrder.class);
    }
}
