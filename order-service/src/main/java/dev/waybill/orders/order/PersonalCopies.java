package dev.waybill.orders.order;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.retention.Leftovers;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Every table of this service that can hold a customer's details beside the order's own row and search words. */
@Repository
class PersonalCopies {
    private final JdbcClient db;
    private final StoredJson json;
    private final Leftovers leftovers;

    PersonalCopies(JdbcClient db, StoredJson json, Leftovers leftovers) {
        this.db = db;
        this.json = json;
        this.leftovers = leftovers;
    }

    /** A number that sent STOP stays on that list, so that it is never written to again. */
    void erase(List<OrderSnapshot> erased, List<String> contacts) {
        List<UUID> removed = db.sql("""
                with erased as (select * from unnest(?::uuid[], ?::jsonb[]) as given (id, snapshot)),
                replies as (
                    update idempotency_keys set reply = jsonb_set(reply::jsonb, '{order}', snapshot)::text
                    from erased where order_id = erased.id),
                notes as (update timeline set detail = null from erased where order_id = erased.id and detail is not null),
                buyers as (update sale_entries set buyer_id = 'erased-' || erased.id from erased where order_id = erased.id),
                texts as (delete from sms_messages where order_id in (select id from erased) returning id),
                events as (delete from webhook_deliveries where order_id in (select id from erased) returning id)
                select id from erased union all select id from texts union all select id from events
                """)
                .params(Columns.of(erased)
                        .and(OrderSnapshot::id)
                        .and(json::write)
                        .arrays())
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
        leftovers.erase(removed, contacts);
    }
}
