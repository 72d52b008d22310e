package dev.waybill.delivery.recall;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/**
 * Keeps a call-back in the transaction that causes it. It stands apart from the shipment's attention, which has room
 * for one cause: a new label's trouble must not hide that the old one is still on a box.
 */
@Repository
public class CallBacks implements ShipmentObserver {

    private record Row(UUID shipmentId, @Nullable String trackingCode, Instant since) {}

    private final JdbcClient db;
    private final Shipments shipments;

    CallBacks(JdbcClient db, Shipments shipments) {
        this.db = db;
        this.shipments = shipments;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        List<Shipment> wanted = changes.stream()
                .filter(Recall::follows)
                .map(change -> requireNonNull(change.before()))
                .toList();
        if (!wanted.isEmpty()) {
            add(wanted);
        }
        // The office says so by clearing the attention.
        List<UUID> pulled = changes.stream()
                .filter(change -> change.retried()
                        && change.before() != null
                        && change.before().needs(Cause.REPACK))
                .map(change -> change.after().id())
                .toList();
        if (!pulled.isEmpty()) {
            remove(pulled);
        }
    }

    public Optional<CallBack> of(Shipment shipment) {
        return db.sql("select * from open_call_backs where shipment_id = ?")
                .param(shipment.id())
                .query(CallBacks::read)
                .optional()
                .map(row -> view(row, shipment));
    }

    public Set<UUID> among(Collection<UUID> shipmentIds) {
        return Set.copyOf(db.sql("select shipment_id from open_call_backs where shipment_id = any(?::uuid[])")
                .param(shipmentIds.toArray(UUID[]::new))
                .query((row, number) -> row.getObject(1, UUID.class))
                .list());
    }

    Page<CallBack> newestParcelFirst(PageRequest page) {
        Map<UUID, Row> rows = new LinkedHashMap<>();
        db.sql("""
                select * from open_call_backs
                where :before::uuid is null or shipment_id < :before
                order by shipment_id desc
                limit :limit
                """)
                .param("before", page.after(UUID::fromString).orElse(null))
                .param("limit", page.fetchSize())
                .query(CallBacks::read)
                .list()
                .forEach(row -> rows.put(row.shipmentId(), row));
        List<CallBack> found = new ArrayList<>();
        shipments.forEach(
                List.copyOf(rows.keySet()),
                shipment -> found.add(view(requireNonNull(rows.get(shipment.id())), shipment)));
        return page.page(found, CallBack::shipmentId);
    }

    void remove(List<UUID> shipmentIds) {
        db.sql("delete from call_backs where shipment_id = any(?::uuid[])")
                .param(shipmentIds.toArray(UUID[]::new))
                .update();
    }

    /** A shop whose programs do the packing never answers them. */
    @Scheduled(initialDelayString = "5m", fixedDelayString = "1h")
    void forgetOldCallBacks() {
        db.sql("delete from call_backs where since < now() - interval '30 days'")
                .update();
    }

    private void add(List<Shipment> asTheyWere) {
        db.sql("""
                insert into call_backs (shipment_id, tracking_code) select * from unnest(?::uuid[], ?::text[])
                on conflict (shipment_id) do update
                set tracking_code = coalesce(excluded.tracking_code, call_backs.tracking_code), since = now()
                """)
                .params(Columns.<Shipment>of(asTheyWere)
                        .and(Shipment::id)
                        .and(shipment -> shipment.printedAt() == null ? null : shipment.trackingCode())
                        .arrays())
                .update();
    }

    private static CallBack view(Row row, Shipment shipment) {
        Consignment asked = shipment.consignment();
        return new CallBack(
                shipment.id(),
                asked.title(),
                asked.erased() ? null : asked.shipTo().name(),
                row.trackingCode(),
                Recall.reasonFor(shipment),
                row.since());
    }

    private static Row read(ResultSet row, int number) throws SQLException {
        return new Row(
                row.getObject("shipment_id", UUID.class),
                row.getString("tracking_code"),
                row.getObject("since", OffsetDateTime.class).toInstant());
    }
}
