package dev.waybill.orders.reconcile;

import dev.waybill.messaging.MessagesMayBeLost;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Versions;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Asks delivery about every open order at once. Each job covers one stretch of ids and adds the job for the next. */
@Service
class ReconcileOrders implements JobHandler {

    private static final Logger log = LoggerFactory.getLogger(ReconcileOrders.class);
    private static final String QUEUE = "waybill.reconcile";
    private static final int STRETCH = 500;

    /** @param since closed orders that changed at this time or later are included */
    private record Stretch(UUID after, @Nullable Instant since) {

        static Stretch first(@Nullable Instant since) {
            return new Stretch(Ids.LOWEST, since);
        }
    }

    private final Orders orders;
    private final SaveOrders save;
    private final DatabaseClock clock;
    private final Jobs jobs;
    private final AuditLog audit;

    ReconcileOrders(Orders orders, SaveOrders save, DatabaseClock clock, Jobs jobs, AuditLog audit) {
        this.orders = orders;
        this.save = save;
        this.clock = clock;
        this.jobs = jobs;
        this.audit = audit;
    }

    @Transactional
    void start(@Nullable Instant since, Caller caller) {
        schedule(Stretch.first(since));
        audit.record(caller, "orders.reconcile", "orders", since == null ? null : "also closed since " + since);
    }

    @EventListener(MessagesMayBeLost.class)
    @Transactional
    void startAfterALoss() {
        Stretch first = Stretch.first(null);
        // The very first start also finds an empty broker, which is no cause for alarm.
        if (!orders.toReconcile(first.after(), Long.MAX_VALUE, 1).isEmpty()) {
            log.warn("The broker may have lost messages, so delivery is asked about every open order");
        }
        schedule(first);
    }

    /** In the caller's transaction. */
    void startOnOpenOrders() {
        schedule(Stretch.first(null));
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(QUEUE).concurrency(1);
    }

    @Override
    @Transactional
    public Outcome handle(Job job) {
        Stretch stretch = StoredJson.read(job.payload(), Stretch.class);
        long changedSince = stretch.since() == null ? Long.MAX_VALUE : Versions.next(0, stretch.since());
        List<UUID> ids = orders.toReconcile(stretch.after(), changedSince, STRETCH);
        Portion<Order> first = orders.lockFirst(ids);
        List<Order> locked = first.rows();
        Instant now = clock.now();
        locked.forEach(order -> order.askDelivery(now));
        save.changed(locked, now);
        if (first.cutShort() || ids.size() == STRETCH) {
            schedule(new Stretch(locked.get(locked.size() - 1).id(), stretch.since()));
        }
        return Outcome.done();
    }

    private void schedule(Stretch stretch) {
        String payload = StoredJson.write(stretch);
        jobs.add(QUEUE, NewJob.of(payload).dedupeKey(payload));
    }
}
