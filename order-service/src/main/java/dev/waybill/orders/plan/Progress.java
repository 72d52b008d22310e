package dev.waybill.orders.plan;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;

/**
 * What delivery last said of a parcel.
 *
 * @param version the shipment's
 * @param orderVersion the last version of the order that it has applied
 */
public record Progress(
        ShipmentSummary shipment, long version, long orderVersion, boolean printed, boolean packed, Carriage carriage) {

    static Progress of(ShipmentSnapshot report) {
        return new Progress(
                report.summary(),
                report.version(),
                report.orderVersion(),
                report.printed(),
                report.packed(),
                Carriage.of(report));
    }

    /** Whether delivery has forgotten how far the parcel was, as after a restore. A scan that is taken back says so. */
    boolean isAheadOf(ShipmentSnapshot report) {
        ShipmentStatus known = shipment.status();
        if (known == ShipmentStatus.VOIDED) {
            return report.status() != known && !report.status().hasLeft();
        }
        return report.status() != known
                && known.hasLeft()
                && report.status().stage() <= known.stage()
                && report.takenBackAfter() < version;
    }

    Progress noting(ShipmentSnapshot report) {
        return new Progress(shipment, report.version(), report.orderVersion(), printed, packed, carriage);
    }
}
