package dev.waybill.delivery.printing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.DeliverySettings;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.messaging.jobs.NewJob;
import java.net.URLEncoder;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives the warehouse a job for each new label, to print it and pack the parcel. */
@Component
class PickQueue implements ShipmentObserver {

    private static final String QUEUE = "pick";

    /**
     * @param label where to get the label; it is refused there once it has been voided or replaced
     * @param packed true where the parcel is in its box already, and lacks only the label
     */
    private record Pick(
            UUID shipmentId,
            UUID orderId,
            @Nullable String reference,
            String trackingCode,
            String label,
            @Nullable Boolean packed) {}

    private final ShipmentJobs jobs;
    private final boolean enabled;

    PickQueue(ShipmentJobs jobs, DeliverySettings settings) {
        this.jobs = jobs;
        this.enabled = settings.pick().enabled();
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        if (enabled) {
            jobs.add(QUEUE, changes, PickQueue::isReadyToPack, change -> pick(change.after()));
        }
    }

    private static boolean isReadyToPack(ShipmentChange change) {
        Shipment before = change.before();
        boolean cancelFailed = before != null && before.needs(Cause.REFUND_REFUSED);
        return change.after().awaits(ShipmentStatus.LABELLED)
                && !change.after().consignment().isReturn()
                && (change.gainedLabel() || cancelFailed);
    }

    private static NewJob pick(Shipment shipment) {
        String code = requireNonNull(shipment.trackingCode());
        String label = "/api/v1/shipments/" + shipment.id() + "/label?trackingCode=" + URLEncoder.encode(code, UTF_8);
        Consignment order = shipment.consignment();
        return ShipmentJobs.carrying(
                new Pick(
                        shipment.id(),
                        order.orderId(),
                        order.reference(),
                        code,
                        label,
                        shipment.handling().packing() == null ? null : true),
                shipment);
    }
}
