package dev.waybill.delivery.erasure;

import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.servicekit.retention.Leftovers;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Once a shipment has been erased, removes what else names its customer: labels, notes, jobs and parked messages. */
@Component
class EraseCopies implements ShipmentObserver {
    private final JdbcClient db;
    private final Leftovers leftovers;

    EraseCopies(JdbcClient db, Leftovers leftovers) {
        this.db = db;
        this.leftovers = leftovers;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        List<Shipment> erased = changes.stream()
                .filter(ShipmentChange::erased)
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
                                Stream.of(shipment.id(), shipment.consignment().orderId()))
                        .toList(),
                List.of());
    }
}
