package dev.waybill.orders.store.follow;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.OrderSource;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.Trouble;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** A change is a request until delivery has answered. One of a store's that loses the race with its parcel needs attention. */
@Component
class WatchRaces implements JobHandler {

    private static final String QUEUE = "waybill.stores.races";
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(2);
    private static final Duration WHILE_DELIVERY_IS_SILENT = Duration.ofMinutes(1);

    /** What the timeline calls a lost race, and what that was about. */
    private static final Map<String, String> LOSSES = Map.of(
            "cancel_failed",
            "cancel",
            "hold_failed",
            "hold",
            "correction_failed",
            "new address",
            "edit_failed",
            "edit");

    private record Watch(UUID orderId, long afterEntry) {}

    private record Loss(String event, @Nullable String detail) {}

    private final JdbcClient db;
    private final Jobs jobs;
    private final Orders orders;
    private final SaveOrders save;
    private final Problems problems;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    WatchRaces(
            JdbcClient db,
            Jobs jobs,
            Orders orders,
            SaveOrders save,
            Problems problems,
            Continuity continuity,
            TransactionOperations transactions) {
        this.db = db;
        this.jobs = jobs;
        this.orders = orders;
        this.save = save;
        this.problems = problems;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    /** The order must be locked, so that all of its later entries have higher ids. */
    void watch(UUID orderId) {
        long last = db.sql("select coalesce(max(id), 0) from timeline where order_id = ?")
                .param(orderId)
                .query(Long.class)
                .single();
        jobs.add(QUEUE, NewJob.of(StoredJson.write(new Watch(orderId, last))).dedupeKey(orderId.toString()));
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(QUEUE);
    }

    @Override
    public Outcome handle(Job job) {
        Watch watch = StoredJson.read(job.payload(), Watch.class);
        return transactions.execute(transaction -> look(watch));
    }

    private Outcome look(Watch watch) {
        Order order = requireNonNull(orders.lock(List.of(watch.orderId())).get(watch.orderId()));
        Footing footing = continuity.footing();
        if (footing.restored()
                || !order.planning().unsettled().isEmpty()
                || order.planning().settled().has(WatchRaces::isRacing)) {
            return Outcome.notFor(order.state().questions() > 1 ? WHILE_DELIVERY_IS_SILENT : LOOK_AGAIN);
        }
        OrderSource source = order.terms().source();
        if (source == null) {
            return Outcome.done();
        }
        for (Loss loss : lossesOf(watch)) {
            String detail = "The store's " + LOSSES.get(loss.event()) + " came too late. "
                    + requireNonNullElse(loss.detail(), "");
            if (problems.raise(
                    source.store(), source.id(), source.number(), order.id(), Trouble.tooLate(loss.event(), detail))) {
                order.amend(null, footing.now()).needsAttention(detail);
            }
        }
        save.changed(List.of(order), footing.now());
        return Outcome.done();
    }

    private static boolean isRacing(Parcel parcel) {
        return parcel.isAtTheShop()
                && (parcel.lags() || parcel.cancelled() || parcel.status() == ShipmentStatus.VOIDING);
    }

    /** An edit that a cancel overtook lost nothing. */
    private List<Loss> lossesOf(Watch watch) {
        return db.sql("""
                        select event, detail from timeline
                        where order_id = ? and id > ? and event = any (?) and actor is null
                          and not exists (select from timeline cancel
                                          where cancel.order_id = timeline.order_id and cancel.at = timeline.at
                                            and cancel.event in ('cancel_requested', 'cancelled'))
                        order by id
                        """)
                .params(watch.orderId(), watch.afterEntry())
                .param(LOSSES.keySet().toArray(String[]::new))
                .query(Loss.class)
                .list();
    }
}
