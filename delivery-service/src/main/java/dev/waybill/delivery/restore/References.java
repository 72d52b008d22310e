package dev.waybill.delivery.restore;

import static java.util.Objects.requireNonNull;

import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Gives each of the shop's references to the first order that comes with it, or else to an older one with a label. */
@Repository
class References {

    private final JdbcClient db;
    private final Shipments shipments;
    private final ChangeShipments changes;

    References(JdbcClient db, Shipments shipments, ChangeShipments changes) {
        this.db = db;
        this.shipments = shipments;
        this.changes = changes;
    }

    /** Returns the orders whose reference belongs to another, each with that one. */
    Map<UUID, UUID> claim(Map<UUID, String> byOrder, Set<UUID> labelled) {
        Map<UUID, UUID> duplicates = new HashMap<>();
        holdersOf(byOrder).forEach((order, holder) -> {
            if (labelled.contains(order) && Ids.timeOf(order).isBefore(Ids.timeOf(holder))) {
                takeOver(requireNonNull(byOrder.get(order)), order, holder);
            } else {
                duplicates.put(order, holder);
            }
        });
        return duplicates;
    }

    /** The shop has sent a forgotten order again, and that came before the first one or its label was remembered. */
    private void takeOver(String reference, UUID first, UUID sentAgain) {
        db.sql("update order_references set order_id = ? where reference = ?")
                .params(first, reference)
                .update();
        changes.apply(
                shipments.lockByOrder(List.of(sentAgain)),
                (shipment, now) -> shipment.restored().duplicating(first));
    }

    /** Claims what is free. A batch of new references reads nothing. */
    private Map<UUID, UUID> holdersOf(Map<UUID, String> byOrder) {
        if (byOrder.isEmpty()) {
            return Map.of();
        }
        List<Object> columns = Columns.of(byOrder.entrySet())
                .and(Map.Entry::getValue)
                .and(Map.Entry::getKey)
                .arrays();
        int claimed = db.sql("""
                insert into order_references (reference, order_id)
                select * from unnest(?::text[], ?::uuid[]) order by 1, 2
                on conflict do nothing
                """).params(columns).update();
        Map<UUID, UUID> duplicates = new HashMap<>();
        if (claimed < byOrder.size()) {
            db.sql("""
                    select given.order_id, first.order_id
                    from unnest(?::text[], ?::uuid[]) as given (reference, order_id)
                    join order_references first using (reference)
                    where first.order_id <> given.order_id
                    """).params(columns).query(row -> {
                duplicates.put(row.getObject(1, UUID.class), row.getObject(2, UUID.class));
            });
        }
        return duplicates;
    }
}
