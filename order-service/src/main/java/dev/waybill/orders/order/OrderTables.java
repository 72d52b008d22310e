package dev.waybill.orders.order;

import dev.waybill.contracts.OrderSource;
import dev.waybill.orders.plan.Change;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Writes orders, a batch to a statement. An order's own row is written again only when what was bought changes. */
@Repository
class OrderTables {
    private static final String STATES = """
            unnest(?::uuid[], ?::bigint[], ?::text[], ?::text[], ?::json[], ?::json[], ?::boolean[], ?::boolean[],
                   ?::bigint[], ?::boolean[], ?::integer[], ?::timestamptz[])
                as new (order_id, version, status, hold, short, unsettled, told_shipped, told_delivered,
                        sent_version, lagging, questions, ask_at)
            """;

    private final JdbcClient db;
    private final ReconcileSettings reconcile;

    OrderTables(JdbcClient db, ReconcileSettings reconcile) {
        this.db = db;
        this.reconcile = reconcile;
    }

    /** Sorted by reference, so two instances that race for the same ones cannot deadlock. */
    void insert(List<Order> orders, Instant now) {
        db.sql("""
                        with placed as (
                            insert into orders (id, reference, fingerprint, customer, currency, lines, total, express,
                                wait_for_stock, ship_after, hold_until, sale_id, placed_by, created_at, ship_to, traceparent,
                            particulars, source, phone_number)
                        select * from unnest(?::uuid[], ?::text[], ?::text[], ?::jsonb[], ?::text[], ?::jsonb[],
                                ?::numeric[], ?::boolean[], ?::boolean[], ?::timestamptz[], ?::timestamptz[], ?::uuid[],
                                ?::text[], ?::timestamptz[], ?::jsonb[], ?::text[], ?::json[], ?::jsonb[], ?::text[])
                        order by 2, 1)
                        insert into order_states (order_id, version, status, hold, short, unsettled, told_shipped,
                            told_delivered, sent_version, lagging, questions, ask_at)
                        select * from
                        """ + STATES)
                .params(Columns.of(orders)
                        .and(Order::id)
                        .and(order -> order.terms().reference())
                        .and(order -> order.terms().fingerprint())
                        .and(order -> StoredJson.write(order.terms().customer()))
                        .and(order -> order.terms().currency())
                        .and(order ->
                                StoredJson.write(order.planning().settled().lines()))
                        .and(order -> order.snapshot().total())
                        .and(order -> order.terms().express())
                        .and(order -> order.terms().waitForStock())
                        .and(order -> order.terms().shipAfter())
                        .and(order -> order.terms().holdUntil())
                        .and(order -> order.terms().saleId())
                        .and(order -> order.terms().placedBy())
                        .and(order -> order.terms().createdAt())
                        .and(order -> StoredJson.write(order.planning().shipTo()))
                        .and(order -> order.terms().traceparent())
                        .and(OrderTables::particularsOf)
                        .and(OrderTables::sourceOf)
                        .and(order -> order.terms().phoneNumber())
                        .arrays())
                .params(statesOf(orders, now))
                .update();
        queue(orders.stream()
                .filter(order -> !order.planning().missing().isEmpty())
                .toList());
    }

    /** The orders must be locked. */
    void update(List<Order> orders, Instant now) {
        db.sql("""
                        with planned as (
                            insert into parcels select * from json_populate_recordset(null::parcels, ?::json)
                            on conflict (order_id, sequence) do update
                            set (kind, units, details, cancelled, instruction, sent_version, shipment_id, shipment_version,
                                 applied_version, status, attention, carrier, tracking_code, printed, packed, carriage)
                            = (excluded.kind, excluded.units, excluded.details, excluded.cancelled, excluded.instruction,
                                 excluded.sent_version, excluded.shipment_id, excluded.shipment_version,
                                 excluded.applied_version, excluded.status, excluded.attention, excluded.carrier,
                                 excluded.tracking_code, excluded.printed, excluded.packed, excluded.carriage))
                        update order_states old
                        set (version, status, hold, short, unsettled, told_shipped, told_delivered, sent_version, lagging,
                             questions, ask_at)
                          = (new.version, new.status, new.hold, new.short, new.unsettled, new.told_shipped,
                             new.told_delivered, new.sent_version, new.lagging, new.questions, new.ask_at)
                        from
                        """ + STATES + "where old.order_id = new.order_id")
                .param(StoredJson.write(
                        orders.stream().flatMap(OrderTables::changedParcels).toList()))
                .params(statesOf(orders, now))
                .update();
        rewrite(orders.stream()
                .filter(order -> wasReaddressed(order) || wasEdited(order))
                .toList());
        queue(orders.stream()
                .filter(order -> !order.planning()
                        .missing()
                        .equals(order.stored().planning().missing()))
                .toList());
    }

    /** New terms count too, such as an erasure makes. */
    private static boolean wasReaddressed(Order order) {
        return !order.planning().shipTo().equals(order.stored().planning().shipTo()) || order.hasNewTerms();
    }

    private void rewrite(List<Order> orders) {
        if (orders.isEmpty()) {
            return;
        }
        db.sql("""
                        update orders
                        set ship_to = new.ship_to, customer = new.customer, erased_at = new.erased_at,
                            lines = coalesce(new.lines, orders.lines), total = new.total,
                            particulars = new.particulars, source = new.source, phone_number = new.phone_number
                        from unnest(?::uuid[], ?::jsonb[], ?::jsonb[], ?::timestamptz[], ?::jsonb[], ?::numeric[],
                                ?::json[], ?::jsonb[], ?::text[])
                            as new (id, ship_to, customer, erased_at, lines, total, particulars, source, phone_number)
                        where orders.id = new.id
                        """)
                .params(Columns.of(orders)
                        .and(Order::id)
                        .and(order -> StoredJson.write(order.planning().shipTo()))
                        .and(order -> StoredJson.write(order.terms().customer()))
                        .and(order -> order.terms().erasedAt())
                        .and(order -> wasEdited(order)
                                ? StoredJson.write(order.planning().settled().lines())
                                : null)
                        .and(order -> order.planning().settled().total())
                        .and(OrderTables::particularsOf)
                        .and(OrderTables::sourceOf)
                        .and(order -> order.terms().phoneNumber())
                        .arrays())
                .update();
    }

    /** Puts the orders in line for what they lack, and takes them out of it for the rest. */
    private void queue(List<Order> orders) {
        record Place(UUID orderId, String sku, long units) {}
        List<Place> places = orders.stream()
                .flatMap(order ->
                        order
                                .stored()
                                .planning()
                                .missing()
                                .atLeast(order.planning().missing())
                                .skus()
                                .stream()
                                .map(sku -> new Place(
                                        order.id(),
                                        sku,
                                        order.planning().missing().count(sku))))
                .toList();
        if (places.isEmpty()) {
            return;
        }
        db.sql("""
                        with given as (select * from unnest(?::text[], ?::uuid[], ?::bigint[]) as given (sku, order_id, units)),
                        served as (
                            delete from backorders using given
                            where backorders.sku = given.sku and backorders.order_id = given.order_id and given.units = 0)
                        insert into backorders select * from given where units > 0
                        on conflict (sku, order_id) do update set units = excluded.units
                        """)
                .params(Columns.of(places)
                        .and(Place::sku)
                        .and(Place::orderId)
                        .and(Place::units)
                        .arrays())
                .update();
    }

    private List<Object> statesOf(List<Order> orders, Instant now) {
        return Columns.of(orders)
                .and(Order::id)
                .and(order -> order.state().version())
                .and(order -> order.status().wireName())
                .and(order -> order.planning().hold().wireName())
                .and(order -> order.planning().missing().isEmpty()
                        ? null
                        : StoredJson.write(order.planning().missing()))
                .and(order -> order.planning().unsettled().isEmpty()
                        ? null
                        : StoredJson.write(order.planning().unsettled().toArray(Change[]::new)))
                .and(order -> order.state().told().shipped())
                .and(order -> order.state().told().delivered())
                .and(order -> order.state().sentVersion())
                .and(order -> order.planning().lags())
                .and(order -> order.state().questions())
                .and(order -> order.planning().awaitsAnAnswer()
                        ? reconcile.nextQuestion(order.state().questions(), now)
                        : null)
                .arrays();
    }

    /** One that delivery has not answered for may have no row yet, and after an edit any may no longer hold all lines. */
    private static Stream<ParcelRow> changedParcels(Order order) {
        Plan plan = order.planning().settled();
        List<Parcel> stored = wasEdited(order)
                ? List.of()
                : order.stored().planning().settled().parcels();
        Parcel whole = OrderRows.whole(plan.lines(), order.terms());
        return plan.parcels().stream()
                .filter(parcel -> parcel.progress() == null || !stored.contains(parcel))
                .map(parcel -> ParcelRow.of(order.id(), parcel, whole));
    }

    private static boolean wasEdited(Order order) {
        return !order.planning()
                .settled()
                .lines()
                .equals(order.stored().planning().settled().lines());
    }

    private static @Nullable String particularsOf(Order order) {
        Particulars given = order.terms().particulars();
        return given.equals(Particulars.NONE) ? null : StoredJson.write(given);
    }

    private static @Nullable String sourceOf(Order order) {
        OrderSource source = order.terms().source();
        return source == null ? null : StoredJson.write(source);
    }
}
