package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;
import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How a shipment takes what others know of it, after a restore has made its record, or its order's, the older one. */
public record Recovery(Shipment shipment) {

    /** It has left, as only the order knows. */
    public Shipment leftUnseen(Consignment asked, @Nullable Booking used, ShipmentStatus place, Instant now) {
        return shipment.with(shipment.consignment().holding(asked))
                .with(place, used)
                .with(shipment.journey().reaching(place, now))
                .attending(null);
    }

    /** An order that knows of the departure also knows what the label was made for. */
    public Shipment holding(Consignment asked) {
        Consignment own = shipment.consignment();
        return own.holdsTheSameAs(asked) ? shipment : shipment.with(own.holding(asked));
    }

    /** The order remembers a method that a person may have chosen. */
    public Shipment goingBy(@Nullable String method) {
        return method == null || method.equals(shipment.handling().method())
                ? shipment
                : shipment.with(shipment.handling().by(method));
    }

    /** The order has heard of a later version, which a restore has lost. The label that it knows is the one. */
    public Shipment recalled(OrderShipment heard, @Nullable Label label, Instant now) {
        Shipment known = goingBy(heard.method()).atVersion(heard.version());
        Booking booking = known.booking();
        if (!known.isAtTheShop()) {
            boolean takenBack =
                    known.hasLeft() && label != null && !heard.status().hasLeft();
            return takenBack ? known.needing(Attention.rebuilt(requireNonNull(label))) : known;
        }
        boolean wentByVanInstead =
                known.reference() != null && label != null && label.carrier().equals(Label.OWN_FLEET);
        if (booking != null && booking.label() == null && !wentByVanInstead) {
            // The carrier says what became of this purchase.
            return known;
        }
        if (label == null) {
            return booking == null
                    ? known.decided().reconsidered(now)
                    : known.with(known.status(), booking.spoil()).settled(now);
        }
        if (!label.equals(known.label())) {
            known = known.with(LABELLED, Booking.free(known.consignment().shipTo(), label))
                    .settled(now)
                    .needing(Attention.rebuilt(label));
        }
        return heard.printed() && known.printedAt() == null ? known.printed(label, now) : known;
    }

    /**
     * The carrier has sold this label since the backup, so any other was given up. One that the order has heard of needs
     * no person, because the order also knows whether it was printed.
     *
     * @param madeFor the consignment's fingerprint at the time
     */
    public Shipment found(String reference, Label label, String madeFor, Instant now) {
        boolean heardOf = label.equals(shipment.label());
        if ((heardOf && shipment.hasBooking(reference)) || !(heardOf || shipment.isAtTheShop())) {
            return shipment;
        }
        Consignment asked = shipment.consignment();
        Address shipTo = heardOf ? requireNonNull(shipment.booking()).shipTo() : asked.shipTo();
        Booking sold = sold(shipTo, reference, label, heardOf ? shipment.printedAt() : null);
        if (shipment.hasLeft()) {
            return shipment.with(shipment.status(), sold);
        }
        Shipment adopted = shipment.with(LABELLED, madeFor.equals(asked.fingerprint()) ? sold : sold.spoil())
                .settled(now);
        if (shipment.needs(Cause.RESTORED)) {
            return adopted;
        }
        boolean plain = heardOf && (adopted.status() == LABELLED || shipment.printedAt() == null);
        return plain ? adopted.clearing(Cause.REBUILT) : adopted.needing(Attention.rebuilt(label));
    }

    /** The label that it left with, as only the order knew, is that of this booking. */
    public Shipment boughtAs(String reference, Label label) {
        Booking heard = shipment.booking();
        return heard != null && heard.restsOnHearsay() && label.equals(heard.label())
                ? shipment.with(shipment.status(), sold(heard.shipTo(), reference, label, heard.printedAt()))
                : shipment;
    }

    private static Booking sold(Address shipTo, String reference, Label label, @Nullable Instant printedAt) {
        return new Booking(shipTo, reference, null, 0, label, printedAt, false, null, null);
    }

    /** Both databases were restored, so nobody knows whether it is still to be sent. */
    public Shipment inDoubt() {
        return shipment.isAtTheShop() && (!shipment.needs(Cause.Kind.DOUBT) || shipment.needs(Cause.REBUILT))
                ? shipment.attending(Attention.restored())
                : shipment;
    }

    /** Another order had its reference first. If it has a label all the same, a person has said so before. */
    public Shipment duplicating(UUID firstOrder) {
        return shipment.isAtTheShop() && shipment.label() == null
                ? shipment.attending(Attention.duplicate(firstOrder))
                : shipment;
    }

    /** Whether a restore has left it open if its label was printed, or ought to be. */
    public boolean mayHaveBeenPrinted() {
        return shipment.needs(Cause.REBUILT) || shipment.needs(Cause.RESTORED);
    }

    /**
     * A record that found its label may have its items from the backup, or from a change that never settled. A cancel
     * names the settled ones, and a live label is for those.
     */
    Shipment withItsItems() {
        Booking booking = shipment.booking();
        Consignment asked = shipment.consignment();
        return booking != null
                        && booking.wasFound()
                        && asked.cancelled()
                        && shipment.isAtTheShop()
                        && !asked.plannedItems().isEmpty()
                ? shipment.with(asked.holdingWhatIsPlanned())
                : shipment;
    }

    /** The scans of a label that came before the record knew it as its own count from then on. */
    Shipment withItsScans() {
        Journey journey = shipment.journey();
        String code = shipment.trackingCode();
        Scan furthest = code == null ? null : journey.furthest(code).orElse(null);
        if (furthest == null
                || journey.meaningOf(furthest).stage() <= shipment.status().stage()) {
            return shipment;
        }
        Scan first = journey.scans().stream()
                .filter(scan -> scan.isOf(code))
                .findFirst()
                .orElseThrow();
        Shipment moved = shipment.reaching(IN_TRANSIT, first.at())
                .reaching(journey.meaningOf(furthest), furthest.at())
                .clearing(Cause.REBUILT);
        return journey.scans().stream().allMatch(scan -> scan.isOf(code)) ? moved.clearing(Cause.STRAY_SCAN) : moved;
    }

    /** It was told to stop and knows of no label, but it may have forgotten one. So it is not called void yet. */
    Shipment stoppingUnsure() {
        boolean stopped = shipment.status() == VOIDED
                || (shipment.status() == PENDING && shipment.consignment().waiting());
        return stopped
                ? shipment.with(
                        VOIDING,
                        Booking.free(shipment.consignment().shipTo(), null).spoil())
                : shipment;
    }

    /** The carrier has no label for one that was {@linkplain #stoppingUnsure unsure}. */
    public Shipment stopped(Instant now) {
        Shipment settled = shipment.status() == VOIDING ? shipment.settled(now) : shipment;
        return settled.status() == VOIDED ? settled.clearing(Cause.RESTORED) : settled;
    }

    /** The label that the order had heard of is not among the carrier's live ones, so it was refunded. */
    public Shipment refunded(Instant now) {
        Booking booking = shipment.booking();
        if (shipment.status() != LABELLED || booking == null || !booking.restsOnHearsay()) {
            return shipment;
        }
        Shipment without = shipment.with(LABELLED, booking.spoil()).settled(now);
        return booking.printedAt() == null ? without.clearing(Cause.REBUILT) : without;
    }

    /** It is ready for a label, but none may be made yet. */
    Shipment putOff() {
        return shipment.with(PENDING, null);
    }
}
