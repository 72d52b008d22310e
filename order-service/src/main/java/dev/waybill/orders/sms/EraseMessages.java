package dev.waybill.orders.sms;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.PersonalData;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** A number that sent STOP stays on that list, so that it is never written to again. */
@Repository
class EraseMessages implements PersonalData {
    private final JdbcClient db;

    EraseMessages(JdbcClient db) {
        this.db = db;
    }

    @Override
    public void erase(List<OrderSnapshot> erased) {
        db.sql("delete from sms_messages where order_id = any (?)")
                .param(erased.stream().map(OrderSnapshot::id).toArray(UUID[]::new))
                .update();
    }
}
