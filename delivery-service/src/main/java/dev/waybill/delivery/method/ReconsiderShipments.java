package dev.waybill.delivery.method;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Decision;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Takes up anew the shipments that wait because of the setup, after it has changed. */
@Service
public class ReconsiderShipments implements JobHandler {

    private static final String QUEUE = "waybill.methods";
    private static final int BATCH = 200;

    /** Leaves time for transactions that read the old setup to end. What a slower one sets aside waits for a person. */
    private static final Duration OLD_SETUP_UNUSED = Duration.ofSeconds(2);

    private final JdbcClient db;
    private final Shipments shipments;
    private final ChangeShipments changes;
    private final Jobs jobs;
    private final DatabaseClock clock;
    private final TransactionOperations transactions;

    ReconsiderShipments(
            JdbcClient db,
            Shipments shipments,
            ChangeShipments changes,
            Jobs jobs,
            DatabaseClock clock,
            TransactionOperations transactions) {
        this.db = db;
        this.shipments = shipments;
        this.changes = changes;
        this.jobs = jobs;
        this.clock = clock;
        this.transactions = transactions;
    }

    /** Joins the transaction of the edit. */
    public void soon() {
        jobs.add(QUEUE, NewJob.of("{}").runAt(clock.now().plus(OLD_SETUP_UNUSED)));
    }

    /** Commits as it goes. Returns how many have stopped waiting for a method. */
    public int now() {
        var freed = new AtomicInteger();
        for (List<UUID> ids = waiting(Ids.LOWEST); !ids.isEmpty(); ids = waiting(ids.get(ids.size() - 1))) {
            List<UUID> batch = ids;
            transactions.executeWithoutResult(transaction -> ByteBudget.inParts(batch, part -> {
                List<Shipment> locked = shipments.lock(part);
                List<Shipment> after = changes.apply(
                        locked, (shipment, now) -> shipment.decided().reconsidered(now));
                freed.addAndGet(withoutAMethod(locked) - withoutAMethod(after));
            }));
        }
        return freed.get();
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(QUEUE).concurrency(1);
    }

    @Override
    public Outcome handle(Job job) {
        now();
        return Outcome.done();
    }

    private List<UUID> waiting(UUID after) {
        return db.sql("""
                        select id from shipments
                        where id > ? and (status = 'packing' or attention_cause = any (?::text[]))
                        order by id
                        limit ?
                        """)
                .params(
                        after,
                        Decision.CAUSED_BY_THE_SETUP.stream()
                                .map(Cause::wireName)
                                .toArray(String[]::new),
                        BATCH)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    private static int withoutAMethod(List<Shipment> all) {
        return (int) all.stream()
                .filter(shipment -> shipment.needs(Cause.UNKNOWN_METHOD))
                .count();
    }
}
