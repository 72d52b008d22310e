package dev.waybill.delivery.shipment;

import dev.waybill.servicekit.retention.Leftovers;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Removes what delivery knows of a customer, once their order says that it was erased. */
@Component
class EraseCopies implements ShipmentObserver {
    private final JdbcClient db;
    private final Leftovers leftovers;

    EraseCopies(JdbcClient db, Leftovers leftovers) {
        this.db = db;
        this.leftovers = leftovers;
    }

    /** Notes, signatures and a carrier's reasons are free text, which may name the customer. */
    static Shipment from(Shipment shipment) {
        Booking booking = shipment.booking();
        Journey journey = shipment.journey();
        List<Scan> scans = journey.scans().stream()
                .map(scan ->
                        new Scan(scan.status(), scan.at(), scan.trackingCode(), null, null, scan.by(), scan.failed()))
                .toList();
        return new Shipment(
                shipment.id(),
                shipment.version(),
                shipment.order(),
                shipment.status(),
                null,
                booking == null ? null : booking.to(shipment.order().shipTo()),
                new Journey(scans, journey.leftAt(), journey.returnedAt()));
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        List<Shipment> erased = changes.stream()
                .filter(change -> change.after().order().erased()
                        && change.changed(shipment -> shipment.order().erased()))
                .map(ShipmentChange::after)
                .toList();
        if (erased.isEmpty()) {
            return;
        }
        db.sql("""
                with labels as (delete from label_files where shipment_id = any (:ids::uuid[]))
                update shipments
                set timeline = (
                    select coalesce(jsonb_agg(entry - 'detail' order by n), '[]')
                    from jsonb_array_elements(timeline) with ordinality as entries (entry, n))
                where id = any (:ids::uuid[])
                """)
                .param("ids", erased.stream().map(Shipment::id).toArray(UUID[]::new))
                .update();
        leftovers.erase(
                erased.stream()
                        .flatMap(shipment ->
                                Stream.of(shipment.id(), shipment.order().orderId()))
                        .toList(),
                List.of());
    }
}
