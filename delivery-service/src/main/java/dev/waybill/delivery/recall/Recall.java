package dev.waybill.delivery.recall;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.bench.CallBack;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;

/** When a box has to come back to the bench, and what is to be done with it there. */
final class Recall {

    private Recall() {}

    static boolean follows(ShipmentChange change) {
        Shipment before = change.before();
        Shipment after = change.after();
        if (before == null
                || before.hasLeft()
                || after.hasLeft()
                || after.consignment().isReturn()) {
            return false;
        }
        Packing boxed = before.handling().packing();
        Packing still = after.handling().packing();
        // Whoever weighs it has the box in hand.
        if (still != null && !still.equals(boxed)) {
            return false;
        }
        boolean lostItsLabel = before.printedAt() != null
                && before.status() == ShipmentStatus.LABELLED
                && (after.status() != ShipmentStatus.LABELLED || change.changed(Shipment::label));
        return lostItsLabel || (boxed != null && (still == null || asksOtherwise(before, after)));
    }

    /** It follows the order, which may go on changing while the box is looked for. */
    static CallBack.Reason reasonFor(Shipment shipment) {
        if (shipment.consignment().cancelled() || shipment.status() == ShipmentStatus.VOIDED) {
            return CallBack.Reason.CANCELLED;
        }
        if (shipment.consignment().waiting()) {
            return CallBack.Reason.HELD;
        }
        return shipment.handling().packing() == null ? CallBack.Reason.CHANGED : CallBack.Reason.RELABEL;
    }

    private static boolean asksOtherwise(Shipment before, Shipment after) {
        Consignment was = before.consignment();
        Consignment is = after.consignment();
        return (is.cancelled() && !was.cancelled())
                || (is.waiting() && !was.waiting())
                || (after.isFreeToLeave() && !is.shipTo().equals(was.shipTo()));
    }
}
