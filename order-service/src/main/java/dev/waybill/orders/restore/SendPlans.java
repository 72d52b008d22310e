package dev.waybill.orders.restore;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.sync.Plans;
import dev.waybill.contracts.sync.PlansWanted;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.outbox.Outbox;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.events.Envelopes;
import dev.waybill.servicekit.restore.Continuity;
import dev.waybill.servicekit.restore.Footing;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Tells delivery what the orders know of a time that its database may have forgotten. */
@Service
public class SendPlans {

    private static final int PAGE = 200;
    private static final int SAMPLE = 50;

    private final JdbcClient db;
    private final Orders orders;
    private final Continuity continuity;
    private final Outbox outbox;
    private final Envelopes envelopes;

    SendPlans(JdbcClient db, Orders orders, Continuity continuity, Outbox outbox, Envelopes envelopes) {
        this.db = db;
        this.orders = orders;
        this.continuity = continuity;
        this.outbox = outbox;
        this.envelopes = envelopes;
    }

    /** While this database has a gap of its own, it does not answer, and delivery asks again. */
    public void answer(PlansWanted wanted) {
        Footing footing = continuity.footing();
        if (footing.hasGap()) {
            return;
        }
        continuity.noteAlive();
        UUID after = wanted.after();
        List<UUID> ids = after == null ? lastHeardOf(wanted) : changed(wanted, after);
        Portion<OrderSnapshot> page = (after == null ? orders.read(ids) : orders.lockFirst(ids)).map(Order::snapshot);
        if (after != null) {
            noteSent(page.rows());
        }
        UUID next = page.cutShort() || ids.size() == PAGE
                ? page.rows().get(page.rows().size() - 1).id()
                : null;
        outbox.add(List.of(envelopes.between(
                Plans.TOPIC, footing.now(), new Plans(wanted, page.rows(), next, footing.restoredAt()))));
    }

    /** Delivery will report these versions, and one that it was never sent would show a restore of this database. */
    private void noteSent(List<OrderSnapshot> locked) {
        db.sql("update order_states set sent_version = version where order_id = any (?)")
                .param(locked.stream().map(OrderSnapshot::id).toArray(UUID[]::new))
                .update();
    }

    /** If delivery has forgotten any report, it has forgotten the last. */
    private List<UUID> lastHeardOf(PlansWanted wanted) {
        return db.sql("""
                select order_id from parcels where shipment_version between ? and ?
                order by shipment_version desc
                limit ?
                """)
                .params(Versions.next(0, wanted.from()), Versions.next(0, wanted.until()), SAMPLE)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    private List<UUID> changed(PlansWanted wanted, UUID after) {
        return db.sql("""
                select order_id from order_states
                where order_id > ? and sent_version <> 0 and (version >= ? or ask_at is not null)
                order by order_id
                limit ?
                """)
                .params(after, Versions.next(0, wanted.from()), PAGE)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }
}
