package dev.waybill.orders.order;

import dev.waybill.contracts.OrderSnapshot;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** A timeline's details may quote an address, or what a person typed. Its events stay. */
@Repository
class EraseNotes implements PersonalData {
    private final JdbcClient db;

    EraseNotes(JdbcClient db) {
        this.db = db;
    }

    @Override
    public void erase(List<OrderSnapshot> erased) {
        db.sql("update timeline set detail = null where order_id = any (?) and detail is not null")
                .param(erased.stream().map(OrderSnapshot::id).toArray(UUID[]::new))
                .update();
    }
}
