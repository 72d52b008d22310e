package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.BOOKING;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.LOST;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.handling.Verification;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One parcel of an order. Each method says what has happened, and returns the shipment that follows from it.
 *
 * <p>A shipment is {@code pending} until it is due, {@code packing} if its method waits for a packer, {@code booking} until it has a label, and then {@code labelled}.
 * A cancel, a wait or a new address undoes the booking: at once when nothing was bought, and otherwise through
 * {@code voiding}. They end in {@code voided}, in {@code pending}, and in {@code booking} again. The first scan ends all
 * that: the parcel has left, and only later scans move it.
 *
 * <p>The steps of a {@link Purchase}, a {@link Decision}, a {@link Correction} and a {@link Recovery} stand apart.
 *
 * @param version as last stored
 */
public record Shipment(
        UUID id,
        long version,
        Consignment consignment,
        Handling handling,
        ShipmentStatus status,
        @Nullable Attention attention,
        @Nullable Booking booking,
        Journey journey) {

    public static Shipment open(UUID id, Consignment consignment, Instant now) {
        return new Shipment(id, 0, consignment, Handling.NONE, PENDING, null, null, Journey.NOT_BEGUN).settled(now);
    }

    public UUID orderId() {
        return consignment.orderId();
    }

    public @Nullable Label label() {
        return booking == null ? null : booking.label();
    }

    /** The carrier's id of the booking that stands. */
    public @Nullable String reference() {
        return booking == null ? null : booking.reference();
    }

    /** Of the whole parcel once it is packed, and until then of its items. */
    public long weightGrams() {
        Packing packing = handling.packing();
        return packing == null ? consignment.weightGrams() : packing.parcel().grams();
    }

    public @Nullable Sale sale() {
        return booking == null ? null : booking.sale();
    }

    public boolean hasBooking(String reference) {
        return reference.equals(reference());
    }

    public boolean needs(Cause cause) {
        return attention != null && attention.cause() == cause;
    }

    /** Whether it is in this status, and no person has to act first. */
    public boolean awaits(ShipmentStatus work) {
        return status == work && (attention == null || needs(Cause.Kind.ACCOUNT) || needs(Cause.Kind.NOTICE));
    }

    /** The plan has changed. */
    public Shipment follow(Consignment asked, Instant now) {
        if (asked.orderVersion() <= consignment.orderVersion()) {
            return this;
        }
        Consignment newer = consignment.then(asked, isAtTheShop());
        Shipment informed = newer.erased() ? with(newer).anonymous() : with(newer);
        if (status == LOST && newer.replaced() != consignment.replaced()) {
            return informed.lost();
        }
        return isAtTheShop() ? new Replanning(informed, consignment).settled(now) : informed;
    }

    /** Its {@code shipAfter} has come. */
    public Shipment due() {
        return status == PENDING && !consignment.waiting() ? with(BOOKING, null) : this;
    }

    /** A label was made that costs nothing, and so needs no undoing. */
    public Shipment issued(Label label) {
        return awaits(BOOKING) && booking == null
                ? unblocked().with(LABELLED, Booking.free(consignment.shipTo(), label))
                : this;
    }

    /** A repeat changes nothing, and a late scan is recorded without moving the parcel back. */
    public Shipment scanned(Scan given) {
        Scan scan = consignment.erased() ? given.anonymous() : given;
        if (journey.holds(scan)) {
            return this;
        }
        Shipment noted = with(journey.with(scan));
        if (status == VOIDED || !scan.isOf(trackingCode())) {
            return noted.needing(Attention.strayScan(scan));
        }
        Shipment moved = noted.reaching(journey.meaningOf(scan), scan.at());
        if (moved.status == LOST) {
            return status == LOST ? moved : moved.lost();
        }
        if (moved.status.isClosed()) {
            return moved.moving();
        }
        if (hasLeft() && journey.holdsAnyAfter(scan)) {
            return moved;
        }
        // What a driver could not deliver simply waits for another round.
        return scan.failed() && scan.by() == null ? moved.needing(Attention.failedDelivery(scan)) : moved.moving();
    }

    public Purchase purchase() {
        return new Purchase(this);
    }

    public Decision decided() {
        return new Decision(this);
    }

    public Correction corrected() {
        return new Correction(this);
    }

    public Recovery restored() {
        return new Recovery(this);
    }

    /** A person has dealt with whatever needed attention. A carrier's quote cannot be edited, so a refused one goes. */
    public Shipment retried(Instant now) {
        Shipment cleared = (status == BOOKING && needs(Cause.Kind.SETBACK) ? spoilt() : this).attending(null);
        return isAtTheShop() ? cleared.settled(now) : cleared;
    }

    public Shipment printed(Label label, Instant now) {
        return booking != null && label.equals(label()) ? with(status, booking.printed(now)) : this;
    }

    /** No lesser trouble hides a greater one, and the account's is never pinned on a shipment that is over. */
    public Shipment needing(Attention why) {
        boolean shows = switch (why.cause().kind()) {
            case ACCOUNT -> awaits(status) && !status.isClosed() && !needs(Cause.Kind.NOTICE);
            case NOTICE -> awaits(status);
            case SETBACK -> !needs(Cause.Kind.DOUBT);
            case DOUBT -> true;
        };
        return shows ? attending(why) : this;
    }

    /** The carrier account works again. */
    public Shipment accountRestored() {
        return needs(Cause.Kind.ACCOUNT) ? attending(null) : this;
    }

    public Shipment reaching(ShipmentStatus place, Instant at) {
        return place.stage() > status.stage()
                ? with(consignment.withoutCancel())
                        .with(place, booking)
                        .with(journey.reaching(place, at))
                        .clearing(Cause.RESTORED)
                : this;
    }

    public boolean hasLeft() {
        return journey.leftAt() != null;
    }

    public @Nullable String trackingCode() {
        Label label = label();
        return label == null ? null : label.trackingCode();
    }

    public @Nullable String reason() {
        return attention == null ? null : attention.reason();
    }

    public @Nullable Instant printedAt() {
        return booking == null ? null : booking.printedAt();
    }

    /** Whether the plan lets it go, under whatever label. */
    public boolean isFreeToLeave() {
        return isAtTheShop() && consignment.instruction() == Instruction.SHIP;
    }

    /** For one that is not {@linkplain #isFreeToLeave free to leave}. */
    public String whyItCannotLeave() {
        if (hasLeft()) {
            return "The parcel has left already.";
        }
        return consignment.waiting()
                ? "The parcel waits: its order is on hold, short of stock, or being changed."
                : "The parcel is cancelled.";
    }

    public Set<Scan> scansNotApplied() {
        return journey.notApplied(trackingCode(), status);
    }

    public Shipment atVersion(long next) {
        return new Shipment(id, next, consignment, handling, status, attention, booking, journey);
    }

    /** Takes the next step towards what the order asks. A refund that may be under way is never called off. */
    Shipment settled(Instant now) {
        if (booking != null && booking.serves(consignment)) {
            return this;
        }
        if (booking != null && booking.reference() != null) {
            return with(VOIDING, booking);
        }
        if (consignment.cancelled()) {
            return with(VOIDED, null).clearing(Cause.DUPLICATE_REFERENCE);
        }
        return with(consignment.isDue(now) ? BOOKING : PENDING, null);
    }

    /** A doubt about the label stays. Any other reason may quote the carrier, and so the address. */
    private Shipment anonymous() {
        return unblocked()
                .with(status, booking == null ? null : booking.to(consignment.shipTo()))
                .with(handling.with(Verification.NONE))
                .with(journey.anonymous());
    }

    boolean isAtTheShop() {
        return !hasLeft() && status != VOIDED;
    }

    boolean needs(Cause.Kind kind) {
        return attention != null && attention.cause().kind() == kind;
    }

    /** It waits for a replacement, or for a person to close it. */
    Shipment lost() {
        return consignment.replaced() ? moving() : moving().needing(Attention.lost());
    }

    Shipment spoilt() {
        return booking == null ? this : with(status, booking.spoil());
    }

    Shipment unblocked() {
        return needs(Cause.Kind.NOTICE) ? this : moving();
    }

    Shipment moving() {
        return needs(Cause.Kind.DOUBT) ? this : attending(null);
    }

    Shipment clearing(Cause cause) {
        return needs(cause) ? attending(null) : this;
    }

    Shipment attending(@Nullable Attention why) {
        return new Shipment(id, version, consignment, handling, status, why, booking, journey);
    }

    Shipment with(Consignment newer) {
        return new Shipment(id, version, newer, handling, status, attention, booking, journey);
    }

    Shipment with(Handling newer) {
        return new Shipment(id, version, consignment, newer, status, attention, booking, journey);
    }

    Shipment with(ShipmentStatus next, @Nullable Booking standing) {
        return new Shipment(id, version, consignment, handling, next, attention, standing, journey);
    }

    Shipment with(Journey further) {
        return new Shipment(id, version, consignment, handling, status, attention, booking, further);
    }
}
