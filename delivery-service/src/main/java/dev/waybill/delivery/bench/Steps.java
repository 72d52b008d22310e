package dev.waybill.delivery.bench;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.bench.BenchStep;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;

/** Says what a packer has to do next. It follows from what is stored, so any screen can go on where another stopped. */
final class Steps {

    private Steps() {}

    static BenchStep next(Shipment shipment, Checks checks, boolean calledBack) {
        if (calledBack) {
            return BenchStep.CALLED_BACK;
        }
        if (shipment.hasLeft()) {
            return BenchStep.DONE;
        }
        if (!shipment.isFreeToLeave() || shipment.status() == ShipmentStatus.PENDING) {
            return BenchStep.WITHDRAWN;
        }
        if (needsTheOffice(shipment)) {
            return BenchStep.PUT_ASIDE;
        }
        if (shipment.handling().packing() == null) {
            return filling(shipment.consignment(), checks);
        }
        if (shipment.status() != ShipmentStatus.LABELLED) {
            return BenchStep.AWAIT_LABEL;
        }
        return shipment.printedAt() == null ? BenchStep.PRINT : BenchStep.DONE;
    }

    /** Weighing a parcel ends its lack of a weight, and sending it ends its never having been scanned. */
    private static boolean needsTheOffice(Shipment shipment) {
        return !shipment.awaits(shipment.status())
                && !shipment.needs(Cause.NO_WEIGHT)
                && !shipment.needs(Cause.NEVER_SCANNED);
    }

    private static BenchStep filling(Consignment asked, Checks checks) {
        if (checks.stray() != null) {
            return BenchStep.TAKE_OUT;
        }
        return checks.linesOf(asked).stream().anyMatch(line -> line.lacking() > 0) ? BenchStep.CHECK : BenchStep.WEIGH;
    }
}
