package dev.waybill.orders.restore;

import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.Versions;
import dev.waybill.servicekit.restore.Footing;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * The orders that a gap in the database's memory may have left out of date: all that have not changed since it was
 * noticed. After a restore, an order changes only once delivery has shown all of its parcels.
 */
@Service
public class OrdersInDoubt {

    private static final int BATCH = 500;

    private final JdbcClient db;
    private final Orders orders;
    private final SaveOrders save;

    OrdersInDoubt(JdbcClient db, Orders orders, SaveOrders save) {
        this.db = db;
        this.orders = orders;
        this.save = save;
    }

    /** Whether a report on one parcel could make it send a stale plan under a new version. */
    public static boolean needsAllParcels(Order order, Footing footing) {
        return footing.restored() && order.state().version() < versionAtTheEnd(footing);
    }

    /** An order that is unknown here is in doubt too. One whose report is parked waits for a person, and alone. */
    public boolean includeAnyOf(List<UUID> ids, Footing footing) {
        return db.sql("""
                        select exists (
                            select from unnest(?::uuid[]) as missed (id)
                            where coalesce((select version from order_states where order_id = missed.id), 0) < ?
                              and missed.id::text not in (select subject from messaging.parked_messages))
                        """)
                .param(ids.toArray(UUID[]::new))
                .param(versionAtTheEnd(footing))
                .query(Boolean.class)
                .single();
    }

    /** When delivery was restored too, nobody knows which holds were released, so none of them may run out. */
    public void keepOnHold(Footing footing) {
        for (List<UUID> ids = timedHolds(footing); !ids.isEmpty(); ids = timedHolds(footing)) {
            List<Order> locked = orders.lockFirst(ids).rows();
            locked.forEach(order -> order.amend(null, footing.now()).keepOnHold());
            save.changed(locked, footing.now());
        }
    }

    private List<UUID> timedHolds(Footing footing) {
        return db.sql("""
                select order_id from order_states where status = 'on_hold' and hold = 'timed' and order_id < ?
                order by order_id
                limit ?
                """)
                .params(Ids.lowestAt(footing.gapUntil()), BATCH)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    private static long versionAtTheEnd(Footing footing) {
        return Versions.next(0, footing.gapUntil());
    }
}
