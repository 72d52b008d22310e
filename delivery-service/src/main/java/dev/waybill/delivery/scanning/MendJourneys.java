package dev.waybill.delivery.scanning;

import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Records what no scan of a Waybill label shows, and removes what a wrong one did. */
@Service
class MendJourneys {
    private final Shipments shipments;
    private final ChangeShipments changes;
    private final AuditLog audit;

    MendJourneys(Shipments shipments, ChangeShipments changes, AuditLog audit) {
        this.shipments = shipments;
        this.changes = changes;
        this.audit = audit;
    }

    @Transactional
    Shipment shipElsewhere(UUID id, Label label, Caller caller) {
        Shipment shipment = shipments.lock(id);
        if (shipment.hasLeft() && label.equals(shipment.label())) {
            return shipment;
        }
        if (!shipment.isFreeToLeave()) {
            throw Refusal.conflict("not_shippable", shipment.whyItCannotLeave());
        }
        if (!shipments.idsByTrackingCode(List.of(label.trackingCode())).isEmpty()) {
            throw Refusal.conflict(
                    "tracking_code_taken", "Waybill knows a label with the code " + label.trackingCode() + " already.");
        }
        audit.record(
                caller,
                "shipment.shipped_elsewhere",
                new Named(id, shipment.consignment().reference()),
                label.carrier() + " " + label.trackingCode());
        return changes.apply(
                        List.of(shipment),
                        caller,
                        (before, now) -> before.corrected().shippedElsewhere(label, caller.actor(), now))
                .get(0);
    }

    @Transactional
    Shipment takeBack(UUID id, UUID scanId, Caller caller) {
        Shipment shipment = shipments.lock(id);
        Scan wrong = shipment.journey().scan(scanId).orElseThrow(() -> Refusal.notFound("scan " + scanId));
        if (wrong.by() == null) {
            throw Refusal.conflict("carrier_scan", "The carrier reported this scan, and would report it again.");
        }
        if (shipment.consignment().erased()) {
            throw Refusal.conflict("erased", "The customer's details were erased, so the parcel cannot travel again.");
        }
        audit.record(
                caller,
                "shipment.scan_taken_back",
                new Named(id, shipment.consignment().reference()),
                wrong.status().wireName());
        return changes.apply(
                        List.of(shipment),
                        caller,
                        (before, now) -> before.corrected().without(wrong, now))
                .get(0);
    }
}
