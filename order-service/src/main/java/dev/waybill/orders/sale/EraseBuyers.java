package dev.waybill.orders.sale;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.PersonalData;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class EraseBuyers implements PersonalData {
    private final JdbcClient db;

    EraseBuyers(JdbcClient db) {
        this.db = db;
    }

    /** A sale needs its buyers until it closes, to admit each once, and Redis has them for as long. */
    @Override
    public List<UUID> stillNeeded(Collection<UUID> orderIds) {
        return db.sql("""
                select orders.id from orders join sales on sales.id = sale_id
                where orders.id = any (?) and closed_at is null
                """)
                .param(orderIds.toArray(UUID[]::new))
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    @Override
    public void erase(List<OrderSnapshot> erased) {
        db.sql("update sale_entries set buyer_id = 'erased-' || order_id where order_id = any (?)")
                .param(erased.stream().map(OrderSnapshot::id).toArray(UUID[]::new))
                .update();
    }

    /** A rejected entry has no order and no contact, so nobody can say whose it is. A closed sale needs only its place. */
    @Override
    public void eraseWhatMayBeAnybodys() {
        eraseRejected("infinity");
    }

    @Override
    public void eraseWhatHasNoOrder(Instant before) {
        eraseRejected(before.toString());
    }

    private void eraseRejected(String before) {
        db.sql("""
                update sale_entries set buyer_id = 'erased-' || sale_id || '-' || position
                where sale_id in (select id from sales where rejected > 0 and closed_at is not null)
                  and order_id is null and admitted_at < ?::timestamptz
                  and buyer_id <> 'erased-' || sale_id || '-' || position
                """).param(before).update();
    }
}
