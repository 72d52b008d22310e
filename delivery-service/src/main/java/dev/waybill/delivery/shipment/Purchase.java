package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.BOOKING;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.PACKING;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Route;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.handling.Verification;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a shipment takes the steps towards its label, and back. A carrier answers late and more than once, so its answers
 * name their booking, and count only while it stands.
 */
public record Purchase(Shipment shipment) {

    /** Its method is known. One that labels at packing makes it wait for that. */
    public Shipment routed(Route route, boolean atPacking) {
        Handling handling = shipment.handling();
        Shipment routed = shipment.with(handling.with(route));
        return atPacking && handling.packing() == null
                ? routed.accountRestored().with(PACKING, null)
                : routed;
    }

    /** Whether a quote that was asked for the other is one for this shipment, which still wants it. */
    public boolean wantsQuoteFor(Shipment asked) {
        return shipment.awaits(BOOKING)
                && shipment.consignment().isQuotedLike(asked.consignment())
                && shipment.handling().equals(asked.handling());
    }

    /** The carrier has quoted for the shipment as it was, and a purchase is about to be sent. */
    public Shipment buying(String reference, Shipment quotedFor, @Nullable Declared declared, Instant now) {
        Booking booking = shipment.booking();
        if (!wantsQuoteFor(quotedFor) || (booking != null && !shipment.hasBooking(reference))) {
            return shipment;
        }
        Booking quoted = requireNonNullElse(
                booking, Booking.quoted(quotedFor.consignment().shipTo(), reference, declared));
        return shipment.with(BOOKING, quoted.tried(now));
    }

    public Shipment tooExpensive(Money price, Attention why) {
        Handling handling = shipment.handling();
        return shipment.with(handling.with(handling.pricing().quoted(price))).needing(why);
    }

    public Shipment unverified(@Nullable Address suggestion, Attention why) {
        Handling handling = shipment.handling();
        return shipment.with(
                        handling.with(new Verification(handling.verification().waived(), suggestion)))
                .needing(why);
    }

    /** The carrier has plainly not carried out one purchase. */
    public Shipment declined(String reference) {
        Booking booking = standing(reference);
        return booking == null ? shipment : shipment.with(shipment.status(), booking.declined());
    }

    /** The carrier has sold a label. One that is no longer wanted is recorded too, until it is refunded. */
    public Shipment bought(String reference, Label label) {
        Booking booking = standing(reference);
        if (booking == null || booking.label() != null) {
            return shipment;
        }
        return shipment.unblocked()
                .with(shipment.status() == BOOKING ? LABELLED : shipment.status(), booking.with(label));
    }

    public Shipment charged(String reference, Sale sale) {
        Booking booking = standing(reference);
        return booking == null || booking.label() == null
                ? shipment
                : shipment.with(shipment.status(), booking.with(sale));
    }

    /** The booking is of no use any more. It is undone like any other, since a purchase may have come through. */
    public Shipment givenUp(Instant now) {
        return shipment.spoilt().settled(now);
    }

    /** The booking is undone: its refund was submitted, or nothing was bought. */
    public Shipment undone(String reference, Instant now) {
        if (!shipment.hasBooking(reference)) {
            return shipment;
        }
        return shipment.hasLeft()
                ? shipment.spoilt().needing(Attention.refundedButLeft())
                : shipment.unblocked().with(BOOKING, null).settled(now);
    }

    /** The label stands, and so a cancel or a wait has failed. */
    public Shipment refundRefused(String reference, Attention why) {
        return shipment.status() == VOIDING && shipment.hasBooking(reference) && shipment.label() != null
                ? shipment.with(shipment.consignment().withoutCancel())
                        .with(LABELLED, shipment.booking())
                        .needing(why)
                : shipment;
    }

    private @Nullable Booking standing(String reference) {
        return shipment.hasBooking(reference) ? shipment.booking() : null;
    }
}
