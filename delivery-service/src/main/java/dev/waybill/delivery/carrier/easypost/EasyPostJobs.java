package dev.waybill.delivery.carrier.easypost;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentChange;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.delivery.shipment.ShipmentObserver;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Queues;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Adds the carrier's work in the transaction that calls for it. A queue runs one job of a booking at a time. */
@Component
class EasyPostJobs implements ShipmentObserver {

    static final String LABELS = "waybill.labels";
    static final String REFUNDS = "waybill.refunds";
    static final String TRACKING = "waybill.tracking";

    /** The payload of a refund or a poll. */
    record BookingId(UUID shipmentId, String reference) {}

    private final ShipmentJobs shipmentJobs;
    private final Jobs jobs;
    private final Queues queues;
    private final Duration pollAfter;

    EasyPostJobs(ShipmentJobs shipmentJobs, Jobs jobs, Queues queues, EasyPostSettings settings) {
        this.shipmentJobs = shipmentJobs;
        this.jobs = jobs;
        this.queues = queues;
        this.pollAfter = settings.pollAfter();
    }

    @Override
    public void changed(List<ShipmentChange> changes) {
        shipmentJobs.add(
                LABELS, changes, change -> change.calls(ShipmentStatus.BOOKING), change -> toLabel(change.after()));
        shipmentJobs.add(
                REFUNDS,
                changes,
                EasyPostJobs::hasABookingToUndo,
                change -> about(change.after(), change.after().reference()));
        // A last look, in case a purchase came through late or the refund was turned down after all.
        shipmentJobs.add(
                REFUNDS,
                changes,
                change -> change.abandonedReference() != null,
                change -> about(change.after(), change.abandonedReference())
                        .runAt(change.at().plus(cannotWait(change) ? Duration.ZERO : pollAfter)));
        shipmentJobs.add(
                TRACKING,
                changes,
                change -> (change.gainedLabel() || change.reopened())
                        && change.after().reference() != null,
                change -> about(change.after(), change.after().reference())
                        .runAt(change.at().plus(pollAfter)));
        shipmentJobs.add(
                TRACKING,
                changes,
                EasyPostJobs::isUnchecked,
                change -> about(change.after(), change.after().reference()));
        if (changes.stream().anyMatch(EasyPostJobs::retriesTheAccount)) {
            List.of(LABELS, REFUNDS, TRACKING).forEach(queues::endHold);
        }
    }

    void refundNow(Shipment shipment, String reference) {
        jobs.add(REFUNDS, about(shipment, reference));
    }

    void resume(List<Shipment> open, Instant now) {
        List<Shipment> booked =
                open.stream().filter(shipment -> shipment.reference() != null).toList();
        shipmentJobs.add(LABELS, open, shipment -> shipment.awaits(ShipmentStatus.BOOKING), EasyPostJobs::toLabel);
        shipmentJobs.add(
                REFUNDS,
                booked,
                shipment -> shipment.awaits(ShipmentStatus.VOIDING),
                shipment -> about(shipment, shipment.reference()));
        shipmentJobs.add(
                TRACKING,
                booked,
                shipment -> shipment.label() != null,
                shipment -> about(shipment, shipment.reference()).runAt(now.plus(pollAfter)));
    }

    private static NewJob toLabel(Shipment shipment) {
        return ShipmentJobs.about(shipment).dedupeKey(shipment.id().toString());
    }

    private static NewJob about(Shipment shipment, @Nullable String reference) {
        var booking = new BookingId(shipment.id(), requireNonNull(reference));
        return ShipmentJobs.carrying(booking, shipment).dedupeKey(booking.reference());
    }

    private static boolean hasABookingToUndo(ShipmentChange change) {
        return change.after().reference() != null
                && change.after().awaits(ShipmentStatus.VOIDING)
                && (change.calls(ShipmentStatus.VOIDING) || change.changed(Shipment::reference));
    }

    /** It leaves a label behind, or has left with one that the abandoned booking may have bought. */
    private static boolean cannotWait(ShipmentChange change) {
        Booking booking = change.after().booking();
        return (change.wentElsewhere()
                        && change.before() != null
                        && change.before().label() != null)
                || (change.after().hasLeft() && booking != null && booking.restsOnHearsay());
    }

    /** Whether a restore has just left it with a label that the carrier knows more of. */
    private static boolean isUnchecked(ShipmentChange change) {
        Shipment after = change.after();
        Booking booking = after.booking();
        if (booking == null || booking.reference() == null || booking.label() == null) {
            return false;
        }
        return (booking.wasFound() && (change.gainedLabel() || change.changed(Shipment::reference)))
                || (after.needs(Cause.RESTORED) && change.changed(Shipment::attention));
    }

    private static boolean retriesTheAccount(ShipmentChange change) {
        Shipment before = change.before();
        return change.retried()
                && before != null
                && (before.needs(Cause.EMPTY_BALANCE) || before.needs(Cause.REFUSED_KEY));
    }
}
