package dev.waybill.delivery.tracking;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.tracking.TrackedParcel.Stage;
import dev.waybill.contracts.tracking.TrackedParcel.Step;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.commit.Ids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a parcel's way in a customer's terms. Of a scan it takes only the status and the time. */
final class Steps {
    private Steps() {}

    static Stage stageOf(Shipment shipment) {
        List<Step> scanned = scanned(shipment);
        boolean missed = !scanned.isEmpty() && scanned.get(scanned.size() - 1).stage() == Stage.ATTEMPTED;
        return missed && !shipment.status().isClosed() ? Stage.ATTEMPTED : stageOf(shipment.status());
    }

    /** Oldest first. A scanner's clock may be behind, so the first step is never later than the second. */
    static List<Step> of(Shipment shipment) {
        List<Step> scanned = scanned(shipment);
        Instant made = Ids.timeOf(shipment.id());
        Instant begun =
                scanned.stream().map(Step::at).filter(made::isAfter).findFirst().orElse(made);
        return Stream.concat(Stream.of(new Step(Stage.PREPARING, begun)), scanned.stream())
                .toList();
    }

    /** A carrier scans at every depot. Without the places, such a run is one step. */
    private static List<Step> scanned(Shipment shipment) {
        Set<Scan> ignored = shipment.scansNotApplied();
        List<Step> steps = new ArrayList<>();
        Stage last = Stage.PREPARING;
        for (Scan scan : shipment.journey().scans()) {
            Stage stage =
                    scan.failed() ? Stage.ATTEMPTED : stageOf(shipment.journey().meaningOf(scan));
            if (!ignored.contains(scan) && stage != Stage.PREPARING && (stage != last || scan.failed())) {
                steps.add(new Step(stage, scan.at()));
                last = stage;
            }
        }
        return steps;
    }

    private static Stage stageOf(ShipmentStatus status) {
        return switch (status) {
            case PENDING, PACKING, BOOKING, LABELLED, VOIDING -> Stage.PREPARING;
            case IN_TRANSIT -> Stage.IN_TRANSIT;
            case OUT_FOR_DELIVERY -> Stage.OUT_FOR_DELIVERY;
            case DELIVERED -> Stage.DELIVERED;
            case RETURNING -> Stage.RETURNING;
            case RETURNED -> Stage.RETURNED;
            case LOST -> Stage.LOST;
            case VOIDED -> Stage.CANCELLED;
        };
    }
}
