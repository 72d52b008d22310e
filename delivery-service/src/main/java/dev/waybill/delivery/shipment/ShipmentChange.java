package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A shipment as it was and as it is stored now.
 *
 * @param before null when it is new
 * @param actor the person or key behind it, if there was one
 * @param retried whether that person asked for its work to be started again
 */
public record ShipmentChange(
        @Nullable Shipment before,
        Shipment after,
        Instant at,
        @Nullable String actor,
        boolean retried) {

    /** Whether the work of this status has to be started. */
    public boolean calls(ShipmentStatus work) {
        return after.awaits(work) && (retried || before == null || !before.awaits(work));
    }

    public boolean reached(ShipmentStatus status) {
        return after.status() == status && (before == null || before.status() != status);
    }

    public boolean left() {
        return after.hasLeft() && (before == null || !before.hasLeft());
    }

    /** Whether a scan was taken back, after which the parcel is expected to move again. */
    public boolean reopened() {
        return before != null && before.status().isClosed() && !after.status().isClosed();
    }

    /** Whether it left under a label that is none of ours. */
    public boolean wentElsewhere() {
        return left()
                && changed(Shipment::label)
                && after.booking() != null
                && after.booking().spoilt();
    }

    /** Whether it was this change that erased its customer. */
    public boolean erased() {
        return after.consignment().erased()
                && changed(shipment -> shipment.consignment().erased());
    }

    public boolean gainedLabel() {
        return after.label() != null && changed(Shipment::label) && !wentElsewhere();
    }

    /** The carrier's id of the booking that this change gave up. */
    public @Nullable String abandonedReference() {
        return former(Shipment::reference);
    }

    @Nullable
    String retiredCode() {
        Booking booking = before == null ? null : before.booking();
        if (before == null || booking == null) {
            return null;
        }
        // A code that was only typed in, on a parcel that had not left after all, may be another parcel's.
        boolean typedIn = before.hasLeft() && booking.reference() == null && booking.spoilt();
        return typedIn || booking.restsOnHearsay() ? null : former(Shipment::trackingCode);
    }

    public boolean changed(Function<Shipment, @Nullable Object> part) {
        return !Objects.equals(before == null ? null : part.apply(before), part.apply(after));
    }

    private @Nullable String former(Function<Shipment, @Nullable String> part) {
        return before != null && changed(part::apply) ? part.apply(before) : null;
    }
}
