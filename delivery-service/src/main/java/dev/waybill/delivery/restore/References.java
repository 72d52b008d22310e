package dev.waybill.delivery.restore;

import dev.waybill.servicekit.commit.Columns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Gives each of the shop's references to the first order that comes with it. */
@Repository
class References {

    private final JdbcClient db;

    References(JdbcClient db) {
        this.db = db;
    }

    /** Returns the orders whose reference belongs to another, each with that one. A batch of new ones reads nothing. */
    Map<UUID, UUID> claim(Map<UUID, String> byOrder) {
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
