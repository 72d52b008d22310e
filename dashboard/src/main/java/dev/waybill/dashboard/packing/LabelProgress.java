package dev.waybill.dashboard.packing;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.queues.JobQueue;
import dev.waybill.dashboard.services.Service;
import java.util.Optional;
import java.util.UUID;

/** How the work on a parcel's label stands, for the notice of a change that started it. */
public record LabelProgress(Service delivery, Show show) {

    /** Begins with the sentence that says what the change itself did. */
    public Outcome of(UUID shipmentId, String done) {
        Labelling labelling = Labelling.read(delivery, shipmentId);
        ShipmentView shipment = labelling.shipment();
        String attention = shipment.attention();
        if (labelling.underWay()) {
            Optional<String> why = Optional.ofNullable(attention).or(() -> holdUp(shipment.status()));
            return Outcome.underWay(
                    done + " " + labelling.headline() + why.map(" "::concat).orElse(""));
        }
        return attention == null
                ? Outcome.done(shipment.status().hasLeft() ? done : done + " " + labelling.headline())
                : Outcome.failed("%s %s needs attention: %s".formatted(done, labelling.name(), attention));
    }

    /** Why the queue that does the work of this status is not getting to it, if it is not. */
    public Optional<String> holdUp(ShipmentStatus work) {
        return JobQueue.find(delivery, work == ShipmentStatus.VOIDING ? "waybill.refunds" : "waybill.labels")
                .flatMap(queue -> Optional.ofNullable(queue.why(show)));
    }
}
