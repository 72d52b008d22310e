package dev.waybill.orders.erasure;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.retention.Leftovers;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Every table of this service that can hold a customer's details beside the order's own row and search words. */
@Repository
class PersonalCopies {
    private final JdbcClient db;
    private final JsonMapper json;
    private final Leftovers leftovers;

    PersonalCopies(JdbcClient db, JsonMapper json, Leftovers leftovers) {
        this.db = db;
        this.json = json;
        this.leftovers = leftovers;
    }

    /** A sale needs its buyers until it closes, to admit each once, and Redis has them for as long. */
    List<UUID> neededBySales(Collection<UUID> orderIds) {
        return db.sql("""
                select orders.id from orders join sales on sales.id = sale_id
                where orders.id = any (?) and closed_at is null
                """)
                .param(orderIds.toArray(UUID[]::new))
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /**
     * Stored replies and webhooks are rewritten rather than deleted, because the shop may still be waiting for them.
     * A number that sent STOP stays on that list, so that it is never written to again.
     */
    void erase(List<OrderSnapshot> erased, List<String> contacts) {
        db.sql("""
                with erased as (select * from unnest(?::uuid[], ?::jsonb[]) as given (id, snapshot)),
                replies as (
                    update service_kit.idempotency_keys set reply = jsonb_set(reply::jsonb, '{order}', snapshot)::text
                    from erased where order_id = erased.id),
                webhooks as (
                    update webhook_deliveries set body = jsonb_set(body::jsonb, '{data}', snapshot)::text
                    from erased where order_id = erased.id),
                notes as (update timeline set detail = null from erased where order_id = erased.id and detail is not null),
                buyers as (
                    update sale_entries set buyer_id = 'erased-' || erased.id from erased where order_id = erased.id)
                delete from sms_messages where order_id in (select id from erased)
                """)
                .params(Columns.of(erased)
                        .and(OrderSnapshot::id)
                        .and(json::writeValueAsString)
                        .arrays())
                .update();
        leftovers.erase(erased.stream().map(OrderSnapshot::id).toList(), contacts);
    }
}
