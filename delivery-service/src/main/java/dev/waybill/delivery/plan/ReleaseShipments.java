package dev.waybill.delivery.plan;

import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Sends shipments on to booking when their time has come. One that was cancelled meanwhile stays as it is. */
@Service
class ReleaseShipments implements BatchJobHandler {

    private final Shipments shipments;
    private final ChangeShipments changes;

    ReleaseShipments(Shipments shipments, ChangeShipments changes) {
        this.shipments = shipments;
        this.changes = changes;
    }

    @Override
    public WorkerSettings settings() {
        return WorkerSettings.of(ShipAfter.QUEUE).batchSize(200);
    }

    @Override
    @Transactional
    public Map<Long, Outcome> handle(List<Job> jobs) {
        ByteBudget.inParts(
                jobs.stream().map(ShipmentJobs::shipmentOf).toList(),
                part -> changes.apply(shipments.lock(part), (shipment, now) -> shipment.due()));
        return Map.of();
    }
}
