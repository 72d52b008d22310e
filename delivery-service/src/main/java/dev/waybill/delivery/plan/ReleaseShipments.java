package dev.waybill.delivery.plan;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Sends shipments on to booking when their time has come. One that was cancelled meanwhile stays as it is, and one that a restore puts off is tried again. */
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
        Set<UUID> putOff = new HashSet<>();
        ByteBudget.inParts(
                jobs.stream().map(ShipmentJobs::shipmentOf).toList(),
                part -> changes.apply(shipments.lock(part), (shipment, now) -> shipment.due()).stream()
                        .filter(shipment -> shipment.awaits(ShipmentStatus.PENDING)
                                && !shipment.consignment().waiting())
                        .forEach(shipment -> putOff.add(shipment.id())));
        return jobs.stream()
                .filter(job -> putOff.contains(ShipmentJobs.shipmentOf(job)))
                .collect(Collectors.toMap(Job::id, job -> Outcome.notFor(Duration.ofSeconds(1))));
    }
}
