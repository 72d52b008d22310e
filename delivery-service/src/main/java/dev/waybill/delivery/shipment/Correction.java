package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.LOST;

import dev.waybill.contracts.shipment.Cause;
import java.time.Instant;

/** How a shipment takes a person's word that its parcel is not where the scans of its label put it. */
public record Correction(Shipment shipment) {

    /** It went under a label that is none of ours. Any of ours is given up. */
    public Shipment shippedElsewhere(Label label, String by, Instant now) {
        if (!shipment.isFreeToLeave()) {
            return shipment;
        }
        return shipment.with(
                        LABELLED,
                        Booking.free(shipment.consignment().shipTo(), label).spoil())
                .scanned(new Scan(IN_TRANSIT, now, label.trackingCode(), null, null, by, false));
    }

    /** A scan is taken back. The parcel is where the others saw it, or else at the shop again. */
    public Shipment without(Scan wrong, Instant now) {
        String code = shipment.trackingCode();
        Journey rest = shipment.journey().without(wrong, code, shipment.version());
        if (!wrong.isOf(code) || !shipment.hasLeft()) {
            return shipment.with(rest).clearing(Cause.STRAY_SCAN);
        }
        if (rest.leftAt() == null) {
            return shipment.with(rest)
                    .with(LABELLED, shipment.booking())
                    .moving()
                    .settled(now);
        }
        Shipment gone = shipment.with(rest).with(IN_TRANSIT, shipment.booking());
        Shipment placed = rest.furthest(code)
                .map(scan -> gone.reaching(rest.meaningOf(scan), scan.at()))
                .orElse(gone);
        if (placed.status() == shipment.status()) {
            return placed;
        }
        return placed.status() == LOST ? placed.lost() : placed.moving();
    }
}
