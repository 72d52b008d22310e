package dev.waybill.delivery.shipment;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.messaging.budget.BatchTooLarge;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores shipments, a batch to a statement. Rows are inserted and locked in the order of their orders' ids and sequences.
 *
 * <p>Asked for more shipments than fit in memory together, it throws {@link BatchTooLarge}. It has locked all of them by
 * then, so the same transaction can go on in parts without risking a deadlock.
 */
@Repository
public class Shipments {

    private final JdbcClient db;

    Shipments(JdbcClient db) {
        this.db = db;
    }

    public Shipment get(UUID id) {
        return theOne(findAll(List.of(id)), id);
    }

    /** The shipment that each code belongs or belonged to; the newest, where a carrier has recycled a code. */
    public Map<String, UUID> idsByTrackingCode(Collection<String> codes) {
        Map<String, UUID> ids = new HashMap<>();
        db.sql("""
                select tracking_code, id from shipments where tracking_code = any(:codes)
                union all
                select tracking_code, shipment_id from retired_labels where tracking_code = any(:codes)
                order by id
                """).param("codes", codes.toArray(String[]::new)).query(row -> {
            ids.put(row.getString("tracking_code"), row.getObject("id", UUID.class));
        });
        return ids;
    }

    /** When the shipment last had news. */
    public Instant waitingSince(UUID id) {
        return db.sql("select waiting_since from shipments where id = ?")
                .param(id)
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
    }

    /** Reads those that exist in parts, and hands them over in the order given. */
    public void forEach(List<UUID> ids, Consumer<Shipment> action) {
        ByteBudget.inParts(
                ids,
                part -> findAll(part).stream()
                        .sorted(Comparator.comparingInt(shipment -> part.indexOf(shipment.id())))
                        .forEach(action));
    }

    public List<Shipment> findAll(Collection<UUID> ids) {
        return select("where id = any(?::uuid[])", ids);
    }

    public Portion<Shipment> newestFirst(ShipmentFilter filter, @Nullable UUID before, int limit) {
        return db.sql(ShipmentRows.select("""
                where (:before::uuid is null or id < :before)
                  and (:order::uuid is null or order_id = :order)
                  and (:status::text is null or status = :status)
                  and (:attention::boolean is null or (attention_cause is not null) = :attention)
                  and (:cause::text is null or attention_cause = :cause)
                  and (:printed::boolean is null or (booking ->> 'printedAt' is not null) = :printed)
                          and (:printed::boolean is not false or coalesce(attention_cause, '') not in ('rebuilt', 'restored'))
                          and (:printed::boolean is not false or consignment ->> 'kind' is distinct from 'return')
                  and (:code::text is null or id = any(array(
                        select id from shipments where tracking_code = :code
                        union all
                        select shipment_id from retired_labels where tracking_code = :code)))
                order by id desc
                limit :limit
                        """))
                .param("before", before)
                .param("order", filter.orderId())
                .param(
                        "status",
                        filter.status() == null ? null : filter.status().wireName())
                .param("attention", filter.needsAttention())
                .param("cause", filter.cause() == null ? null : filter.cause().wireName())
                .param("printed", filter.printed())
                .param("code", filter.trackingCode() == null ? null : Label.codeAsTyped(filter.trackingCode()))
                .param("limit", limit)
                .query(Portion.of(ShipmentRows::read));
    }

    public List<UUID> needing(Cause cause, @Nullable UUID after, int limit) {
        return db.sql("select id from shipments where attention_cause = ? and id > ? order by id limit ?")
                .params(cause.wireName(), requireNonNullElse(after, Ids.LOWEST), limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** Whether no shipment needs attention for this cause. The answer holds until the transaction ends. */
    boolean mayReport(Cause cause) {
        db.sql("select pg_advisory_xact_lock(hashtext('waybill.report.' || ?))")
                .param(cause.wireName())
                .query()
                .singleRow();
        return needing(cause, null, 1).isEmpty();
    }

    public Shipment lock(UUID id) {
        return theOne(lock(List.of(id)), id);
    }

    public List<Shipment> lock(Collection<UUID> ids) {
        return select("where id = any(?::uuid[]) order by order_id, sequence for update", ids);
    }

    public List<Shipment> lockByOrder(Collection<UUID> orderIds) {
        return ofOrders("where order_id = any(?::uuid[]) order by order_id, sequence for update", orderIds);
    }

    public List<Shipment> findByOrder(Collection<UUID> orderIds) {
        return ofOrders("where order_id = any(?::uuid[]) order by order_id, sequence", orderIds);
    }

    /** Labelled or travelling, and without news since then, with nobody asked to look yet. A customer may take long to send a return. */
    public List<UUID> lockQuiet(Instant since, int limit) {
        return db.sql("""
                        select id from shipments
                where status in ('labelled', 'in_transit', 'out_for_delivery', 'returning')
                  and attention_cause is null and waiting_since < ?
                          and (status <> 'labelled' or consignment ->> 'kind' is distinct from 'return')
                limit ?
                for update skip locked
                """)
                .params(since.atOffset(ZoneOffset.UTC), limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** Returns the ids of those whose parcel had no shipment before; the others keep theirs. */
    Set<UUID> insertAbsent(List<ShipmentChange> changes) {
        return Set.copyOf(db.sql("""
                insert into shipments (id, order_id, sequence, version, status, tracking_code, attention_cause, attention,
                                       booking, journey, handling, consignment, timeline, waiting_since)
                select given.*, now() from
                """ + ShipmentRows.GIVEN + """
                order by order_id, sequence
                on conflict (order_id, sequence) do nothing
                returning id
                """)
                .params(ShipmentRows.columnsOf(changes))
                .query((row, number) -> row.getObject(1, UUID.class))
                .list());
    }

    void update(List<ShipmentChange> changes) {
        db.sql("""
                update shipments old
                set version = given.version, status = given.status, tracking_code = given.tracking_code,
                    attention_cause = given.attention_cause, attention = given.attention,
                    consignment = coalesce(given.consignment, old.consignment),
                            booking = given.booking, journey = given.journey, handling = given.handling,
                    timeline = old.timeline || given.timeline,
                    waiting_since = case
                        when (old.status, old.tracking_code, old.attention_cause, old.journey::text) is distinct from
                             (given.status, given.tracking_code, given.attention_cause, given.journey::text)
                        then now() else old.waiting_since end
                from
                """ + ShipmentRows.GIVEN + "where old.id = given.id")
                .params(ShipmentRows.columnsOf(changes))
                .update();
        retireLabels(
                changes.stream().filter(change -> change.retiredCode() != null).toList());
    }

    private void retireLabels(List<ShipmentChange> changes) {
        if (!changes.isEmpty()) {
            db.sql("""
                    insert into retired_labels (tracking_code, shipment_id)
                    select * from unnest(?::text[], ?::uuid[])
                    on conflict do nothing
                    """)
                    .params(Columns.<ShipmentChange>of(changes)
                            .and(ShipmentChange::retiredCode)
                            .and(change -> change.after().id())
                            .arrays())
                    .update();
        }
    }

    /** One order cannot be done in parts. Its plan's own limits keep it within bounds. */
    private List<Shipment> ofOrders(String condition, Collection<UUID> orderIds) {
        return orderIds.size() > 1
                ? select(condition, orderIds)
                : db.sql(ShipmentRows.SELECT + condition)
                        .param(orderIds.toArray(UUID[]::new))
                        .query(ShipmentRows::read)
                        .list();
    }

    private List<Shipment> select(String condition, Collection<UUID> ids) {
        return db.sql(ShipmentRows.select(condition))
                .param(ids.stream().map(UUID::toString).toArray(String[]::new))
                .query(Portion.of(ShipmentRows::read))
                .whole();
    }

    private static Shipment theOne(List<Shipment> found, UUID id) {
        return found.stream().findFirst().orElseThrow(() -> Refusal.notFound("shipment " + id));
    }
}
