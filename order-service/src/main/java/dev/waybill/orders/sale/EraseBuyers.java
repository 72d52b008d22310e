package dev.waybill.orders.sale;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.PersonalData;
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
}
