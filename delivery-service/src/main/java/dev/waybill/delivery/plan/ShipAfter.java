package dev.waybill.delivery.plan;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.ShipmentObserver;
import java.util.List;
import org.springframework.stereotype.Component;

/** Gives each shipment that must wait a job for the time of its {@code shipAfter}, or for the end of a restore. */
@Component
class ShipAfter implements ShipmentObserver {

    static final String QUEUE = "waybill.ship-after";

    private final ShipmentJobs jobs;

    ShipAfter(ShipmentJobs jobs) {
        this.jobs = jobs;
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        jobs.add(
                QUEUE,
                changes,
                ShipAfter::waitsOnlyForItsTime,
                change -> ShipmentJobs.about(change.after())
                        .runAt(requireNonNullElse(change.after().consignment().shipAfter(), change.at())));
    }

    private static boolean waitsOnlyForItsTime(ShipmentChange change) {
        Shipment after = change.after();
        return after.awaits(ShipmentStatus.PENDING)
                && !after.consignment().waiting()
                && (change.calls(ShipmentStatus.PENDING)
                        || change.changed(shipment -> shipment.consignment().waiting()));
    }
}
