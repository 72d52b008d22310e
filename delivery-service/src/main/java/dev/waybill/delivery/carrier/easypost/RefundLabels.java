package dev.waybill.delivery.carrier.easypost;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.restore.Continuity;
import java.time.Duration;
import org.springframework.stereotype.Service;

/** Undoes a booking: refunds its label, or makes sure that none was sold. It does not wait for the money. */
@Service
class RefundLabels implements JobHandler {

    private static final Duration GLANCE = Duration.ofSeconds(1);

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final EasyPostClient client;
    private final AdoptLabels labels;
    private final RecordCharges charges;
    private final CarrierWork work;
    private final Continuity continuity;
    private final Duration purchaseWindow;

    RefundLabels(
            Shipments shipments,
            ChangeShipments changes,
            EasyPostClient client,
            AdoptLabels labels,
            RecordCharges charges,
            CarrierWork work,
            Continuity continuity,
            EasyPostSettings settings) {
        this.shipments = shipments;
        this.changes = changes;
        this.client = client;
        this.labels = labels;
        this.charges = charges;
        this.work = work;
        this.continuity = continuity;
        this.purchaseWindow = settings.purchaseWindow();
    }

    @Override
    public WorkerSettings settings() {
        return work.settingsOf(EasyPostJobs.REFUNDS);
    }

    @Override
    public Outcome handle(Job job) throws InterruptedException {
        if (continuity.footing().restored()) {
            return CarrierWork.AFTER_THE_RESTORE;
        }
        var booking = ShipmentJobs.payloadOf(job, EasyPostJobs.BookingId.class);
        Shipment shipment = shipments.get(booking.shipmentId());
        String reference = booking.reference();
        if (!shipment.hasBooking(reference)) {
            return work.attempt(EasyPostJobs.REFUNDS, job, shipment, () -> lookAgain(shipment, reference));
        }
        // A parcel that has left is read back too: an earlier run may have refunded its label and been cut off.
        return shipment.awaits(ShipmentStatus.VOIDING) || shipment.hasLeft()
                ? work.attempt(EasyPostJobs.REFUNDS, job, shipment, () -> undo(shipment, reference))
                : Outcome.done();
    }

    private Outcome undo(Shipment shipment, String reference) throws CarrierError, InterruptedException {
        boolean mayStillSell = requireNonNull(shipment.booking())
                .hasOpenPurchaseSince(continuity.footing().now().minus(purchaseWindow));
        RemoteShipment.Postage postage = client.postageOf(reference);
        if (postage == null) {
            if (shipment.label() != null) {
                return refused(shipment, reference, "EasyPost knows it under none of the keys that still work");
            }
            return mayStillSell ? Outcome.notFor(GLANCE) : undone(shipment, reference);
        }
        Shipment current = labels.adopt(shipment, reference, postage);
        if (postage.refunded()) {
            return undone(shipment, reference);
        }
        return current.awaits(ShipmentStatus.VOIDING) ? refund(current, reference) : Outcome.done();
    }

    private Outcome refund(Shipment shipment, String reference) throws CarrierError, InterruptedException {
        try {
            return askBack(shipment, reference) ? undone(shipment, reference) : refused(shipment, reference, "");
        } catch (CarrierError error) {
            error.rethrowUnlessRefused();
            // The parcel may have just left, or an earlier request may have just gone through.
            RemoteShipment.Postage postage = client.postageOf(reference);
            if (postage != null) {
                labels.adopt(shipment, reference, postage);
            }
            return postage != null && postage.refunded()
                    ? undone(shipment, reference)
                    : refused(shipment, reference, error.said());
        }
    }

    /** For a booking that the shipment has given up. Whatever was sold under it must not stay live unnoticed. */
    private Outcome lookAgain(Shipment shipment, String reference) throws CarrierError, InterruptedException {
        RemoteShipment.Postage postage = client.postageOf(reference);
        if (postage == null) {
            return Outcome.done();
        }
        charges.record(shipment, reference, postage);
        // A restored parcel may know its label only from its order, and not that this booking bought it.
        if (shipment.hasLeft() && postage.label().equals(shipment.label())) {
            changes.apply(shipment.id(), (current, now) -> current.restored().boughtAs(reference, postage.label()));
            return Outcome.done();
        }
        boolean refunded = postage.refunded() || refundStray(shipment, reference);
        if (!refunded) {
            charges.rejected(reference);
        }
        changes.apply(
                shipment.id(),
                (current, now) ->
                        postage.track(refunded ? current : current.needing(Reasons.strayLabel(postage.label()))));
        return Outcome.done();
    }

    private boolean refundStray(Shipment shipment, String reference) throws CarrierError, InterruptedException {
        try {
            return askBack(shipment, reference);
        } catch (CarrierError error) {
            error.rethrowUnlessRefused();
            return false;
        }
    }

    private boolean askBack(Shipment shipment, String reference) throws CarrierError, InterruptedException {
        RemoteShipment.Postage postage = client.refund(reference);
        charges.record(shipment, reference, postage);
        return postage.refunded();
    }

    private Outcome undone(Shipment shipment, String reference) {
        changes.apply(shipment.id(), (current, now) -> current.purchase().undone(reference, now));
        return Outcome.done();
    }

    private Outcome refused(Shipment shipment, String reference, String said) {
        changes.apply(
                shipment.id(),
                (current, now) -> current.purchase().refundRefused(reference, Reasons.refundRefused(said)));
        return Outcome.done();
    }
}
