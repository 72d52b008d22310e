package dev.waybill.orders.order;

import dev.waybill.contracts.OrderSource;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Locks orders, and finds those that need work.
 *
 * <p>An order is read by a statement of its own after it is locked. One that waited for the lock would see the new
 * state beside the old parcels. A list of keys is given as a subquery, since the planner would weigh each of them.
 */
@Repository
public class Orders {
    private final JdbcClient db;

    Orders(JdbcClient db) {
        this.db = db;
    }

    /**
     * Unknown references are left out.
     *
     * @throws BatchTooLarge if they do not fit in memory together
     */
    public List<Order> withReferences(List<String> references) {
        if (references.isEmpty()) {
            return List.of();
        }
        // Nearly always there is none, and this is far cheaper to plan than reading whole orders.
        return read(ids(db.sql("select id from orders where reference = any ((select ?)::text[])")
                        .param(references.toArray(String[]::new))))
                .whole();
    }

    /**
     * The orders that came from these, by their store and id. Unknown ones are left out.
     *
     * @throws BatchTooLarge if they do not fit in memory together
     */
    public List<Order> from(List<OrderSource> sources) {
        if (sources.isEmpty()) {
            return List.of();
        }
        return read(ids(db.sql("""
                select id from unnest(?::text[], ?::text[]) as sought (store, id_there)
                join orders on source is not null and source ->> 'store' = store and source ->> 'id' = id_there
                """)
                        .params(Columns.of(sources)
                                .and(source -> source.store().toString())
                                .and(OrderSource::id)
                                .arrays())))
                .whole();
    }

    /**
     * Unknown ids are left out of the map, which may be changed.
     *
     * @throws BatchTooLarge if they do not fit in memory together
     */
    public Map<UUID, Order> lock(Collection<UUID> ids) {
        return lockFirst(ids).whole().stream().collect(Collectors.toMap(Order::id, order -> order));
    }

    /** Locks them all, and reads the first by id. */
    public Portion<Order> lockFirst(Collection<UUID> ids) {
        return read(ids(db.sql(
                        "select order_id from order_states where order_id = any ((select ?)::uuid[]) order by order_id for update")
                .param(ids.toArray(UUID[]::new))));
    }

    /** Orders for which delivery has owed an answer for too long. */
    public Portion<Order> lockOverdue(int limit) {
        return read(ids(db.sql(
                        "select order_id from order_states where ask_at <= now() order by ask_at limit ? for update skip locked")
                .param(limit)));
    }

    /** Orders that delivery knows, by id: the open ones, and those that have changed since a version. */
    public List<UUID> toReconcile(UUID after, long changedSince, int limit) {
        return ids(db.sql("""
                        select order_id from order_states
                        where order_id > ? and sent_version <> 0
                          and (status not in ('delivered', 'returned', 'cancelled') or ask_at is not null or version >= ?)
                        order by order_id
                        limit ?
                        """).params(after, changedSince, limit));
    }

    /** Orders that are not erased and may be closed, by id, of those placed before a time. */
    public List<UUID> toErase(UUID after, Instant placedBefore, int limit) {
        return ids(db.sql("""
                        select id from orders join order_states on order_id = id
                        where id > :after and id < :before and order_id > :after and order_id < :before
                          and erased_at is null and ask_at is null
                          and status in ('shipped', 'delivered', 'returned', 'cancelled')
                        order by id
                        limit :limit
                        """)
                .param("after", after)
                .param("before", Ids.lowestAt(placedBefore))
                .param("limit", limit));
    }

    /** Has delivery asked about the locked orders in a few seconds. */
    public void askSoon(Collection<UUID> ids) {
        if (!ids.isEmpty()) {
            db.sql(
                            "update order_states set ask_at = least(ask_at, now() + interval '3 seconds') where order_id = any (?)")
                    .param(ids.toArray(UUID[]::new))
                    .update();
        }
    }

    /** The first by id, without a lock. */
    public Portion<Order> read(Collection<UUID> ids) {
        return ids.isEmpty()
                ? new Portion<>(List.of(), false)
                : db.sql(OrderRows.withinBudget("where id = any ((select :ids)::uuid[]) order by id"))
                        .param("ids", ids.toArray(UUID[]::new))
                        .query(Portion.of(OrderRows::read));
    }

    private static List<UUID> ids(JdbcClient.StatementSpec query) {
        return query.query((row, number) -> row.getObject(1, UUID.class)).list();
    }
}
