package dev.waybill.orders.webhook;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.PersonalData;
import dev.waybill.servicekit.commit.Columns;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Events are rewritten rather than deleted, because the shop may still be waiting for them. */
@Repository
class EraseBodies implements PersonalData {
    private final JdbcClient db;
    private final JsonMapper json;

    EraseBodies(JdbcClient db, JsonMapper json) {
        this.db = db;
        this.json = json;
    }

    @Override
    public void erase(List<OrderSnapshot> erased) {
        db.sql("""
                update webhook_deliveries set body = jsonb_set(body::jsonb, '{data}', snapshot)::text
                from unnest(?::uuid[], ?::jsonb[]) as erased (id, snapshot) where order_id = erased.id
                """)
                .params(Columns.of(erased)
                        .and(OrderSnapshot::id)
                        .and(json::writeValueAsString)
                        .arrays())
                .update();
    }
}
