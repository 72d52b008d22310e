package dev.waybill.orders.order;

import dev.waybill.messaging.budget.BatchTooLarge;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Locks and writes orders, a batch to a statement. Reading for display is in {@link OrderFinder}. */
@Repository
public class Orders {

    private final JdbcClient db;
    private final OrderRows rows;
    private final ReconcileSettings reconcile;

    Orders(JdbcClient db, OrderRows rows, ReconcileSettings reconcile) {
        this.db = db;
        this.rows = rows;
        this.reconcile = reconcile;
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
        return db.sql(OrderRows.withinBudget("select * from orders where reference = any (?)"))
                .param(references.toArray(String[]::new))
                .query(Portion.of(rows))
                .whole();
    }

    /**
     * Unknown ids are left out.
     *
     * @throws BatchTooLarge if they do not fit in memory together
     */
    public Map<UUID, Order> lock(Collection<UUID> ids) {
        return lockFirst(ids).whole().stream().collect(Collectors.toMap(Order::id, order -> order));
    }

    /** Locks them all, and reads the first by id. */
    public Portion<Order> lockFirst(Collection<UUID> ids) {
        return db.sql(OrderRows.withinBudget("select * from orders where id = any (?) order by id for update"))
                .param(ids.toArray(UUID[]::new))
                .query(Portion.of(rows));
    }

    /** Orders about which delivery has been silent for too long. */
    public Portion<Order> lockOverdue(int limit) {
        return db.sql(OrderRows.withinBudget(
                        "select * from orders where ask_at <= now() order by ask_at limit ? for update skip locked"))
                .param(limit)
                .query(Portion.of(rows));
    }

    /** Orders that delivery knows, by id: the open ones, and those that have changed since a version. */
    public List<UUID> toReconcile(UUID after, long changedSince, int limit) {
        return db.sql("""
                select id from orders
                where id > ? and sent_version <> 0 and (ask_at is not null or version >= ?)
                order by id
                limit ?
                """)
                .params(after, changedSince, limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** Orders that are not erased and may be closed, by id, of those placed before a time. */
    public List<UUID> toErase(UUID after, Instant placedBefore, int limit) {
        return db.sql("""
                select id from orders
                where id > ? and id < ? and erased_at is null and ask_at is null and status <> 'on_hold'
                order by id
                limit ?
                """)
                .params(after, Ids.lowestAt(placedBefore), limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** Sorted by reference, so two instances that race for the same ones cannot deadlock. */
    void insert(List<Order> orders) {
        db.sql("""
                insert into orders (id, reference, fingerprint, customer, currency, lines, total, express, ship_after,
                    hold_until, sale_id, placed_by, created_at, version, status, ship_to, sent_version, ask_at, traceparent)
                select * from unnest(?::uuid[], ?::text[], ?::text[], ?::jsonb[], ?::text[], ?::jsonb[], ?::numeric[],
                    ?::boolean[], ?::timestamptz[], ?::timestamptz[], ?::uuid[], ?::text[], ?::timestamptz[],
                    ?::bigint[], ?::text[], ?::jsonb[], ?::bigint[], ?::timestamptz[], ?::text[])
                order by 2, 1
                """)
                .params(Columns.of(orders)
                        .and(Order::id)
                        .and(order -> order.terms().reference())
                        .and(order -> order.terms().fingerprint())
                        .and(order -> StoredJson.write(order.terms().customer()))
                        .and(order -> order.terms().currency())
                        .and(order -> StoredJson.write(order.terms().lines()))
                        .and(order -> order.terms().total())
                        .and(order -> order.terms().express())
                        .and(order -> order.terms().shipAfter())
                        .and(order -> order.terms().holdUntil())
                        .and(order -> order.terms().saleId())
                        .and(order -> order.terms().placedBy())
                        .and(order -> order.terms().createdAt())
                        .and(Order::version)
                        .and(order -> order.status().wireName())
                        .and(order -> StoredJson.write(order.shipTo()))
                        .and(order -> order.dispatch().sentVersion())
                        .and(order -> reconcile.nextQuestion(
                                order.dispatch(), order.terms().createdAt()))
                        .and(order -> order.terms().traceparent())
                        .arrays())
                .update();
    }

    /** The rows must be locked. */
    void update(List<Order> orders, Instant now) {
        db.sql("""
                update orders
                set version = new.version, status = new.status, ship_to = coalesce(new.ship_to, orders.ship_to),
                    shipment = new.shipment, shipment_version = new.shipment_version, sent_version = new.sent_version,
                    applied_version = new.applied_version, questions = new.questions, ask_at = new.ask_at,
                    customer = coalesce(new.customer, orders.customer), erased_at = new.erased_at
                from unnest(?::uuid[], ?::bigint[], ?::text[], ?::jsonb[], ?::jsonb[], ?::bigint[], ?::bigint[],
                    ?::bigint[], ?::integer[], ?::timestamptz[], ?::jsonb[], ?::timestamptz[])
                    as new (id, version, status, ship_to, shipment, shipment_version, sent_version,
                        applied_version, questions, ask_at, customer, erased_at)
                where orders.id = new.id
                """)
                .params(Columns.of(orders)
                        .and(Order::id)
                        .and(Order::version)
                        .and(order -> order.status().wireName())
                        .and(order -> order.wasReaddressed() ? StoredJson.write(order.shipTo()) : null)
                        .and(order -> shipmentJson(order.dispatch()))
                        .and(order -> order.dispatch().shipmentVersion())
                        .and(order -> order.dispatch().sentVersion())
                        .and(order -> order.dispatch().appliedVersion())
                        .and(order -> order.dispatch().questions())
                        .and(order -> reconcile.nextQuestion(order.dispatch(), now))
                        .and(order -> order.terms().erasedAt() == null
                                ? null
                                : StoredJson.write(order.terms().customer()))
                        .and(order -> order.terms().erasedAt())
                        .arrays())
                .update();
    }

    /** Has delivery asked about the locked orders in a few seconds. */
    public void askSoon(Collection<UUID> ids) {
        if (!ids.isEmpty()) {
            db.sql("update orders set ask_at = least(ask_at, now() + interval '3 seconds') where id = any (?)")
                    .param(ids.toArray(UUID[]::new))
                    .update();
        }
    }

    private @Nullable String shipmentJson(Dispatch dispatch) {
        return dispatch.shipment() == null ? null : StoredJson.write(dispatch.shipment());
    }
}
