package dev.waybill.orders.amend;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.amend.HoldTimers.Hold;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Cancels the orders that are still on hold when their time comes. */
@Component
class ExpireHolds implements BatchJobHandler {

    private final Orders orders;
    private final SaveOrders save;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    ExpireHolds(Orders orders, SaveOrders save, Continuity continuity, TransactionOperations transactions) {
        this.orders = orders;
        this.save = save;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(HoldTimers.QUEUE).batchSize(500).concurrency(1);
    }

    @Override
    public Map<Long, Outcome> handle(List<Job> jobs) {
        Map<Long, Outcome> outcomes = new HashMap<>();
        // A transaction for each part, since a transaction must lock all of its stock at once.
        ByteBudget.inParts(jobs, part -> outcomes.putAll(transactions.execute(transaction -> expire(part))));
        return outcomes;
    }

    private Map<Long, Outcome> expire(List<Job> jobs) {
        Map<UUID, Order> locked = orders.lock(jobs.stream().map(this::orderOf).toList());
        Footing footing = continuity.footing();
        if (footing.hasGap()) {
            // Only delivery knows whether a hold was released in the time that may be missing.
            return later(jobs.stream());
        }
        Instant now = footing.now();
        locked.values().forEach(order -> order.amend(null, now).expireHold());
        Set<UUID> waiting = save.changedUnlessStockIsLocked(locked.values(), now);
        return later(jobs.stream().filter(job -> waiting.contains(orderOf(job))));
    }

    private static Map<Long, Outcome> later(Stream<Job> jobs) {
        return jobs.collect(Collectors.toMap(Job::id, job -> Outcome.notFor(Duration.ofSeconds(1))));
    }

    private UUID orderOf(Job job) {
        return StoredJson.read(job.payload(), Hold.class).orderId();
    }
}
