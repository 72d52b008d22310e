package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.BOOKING;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.LOST;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One parcel of an order. Each method says what has happened, and returns the shipment that follows from it.
 *
 * <p>A shipment is {@code pending} until it is due, {@code booking} until it has a label, and then {@code labelled}.
 * A cancel, a wait or a new address undoes the booking: at once when nothing was bought, and otherwise through
 * {@code voiding}. They end in {@code voided}, in {@code pending}, and in {@code booking} again. The first scan ends all
 * that: the parcel has left, and only later scans move it.
 *
 * <p>A carrier answers late and more than once, so its answers name their booking, and count only while it stands.
 *
 * @param version as last stored
 */
public record Shipment(
        UUID id,
        long version,
        Consignment consignment,
        ShipmentStatus status,
        @Nullable Attention attention,
        @Nullable Booking booking,
        Journey journey) {

    public static Shipment open(UUID id, Consignment consignment, Instant now) {
        return new Shipment(id, 0, consignment, PENDING, null, null, Journey.NOT_BEGUN).settled(now);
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
        if (newer.asksTheSameAs(consignment) || !isAtTheShop()) {
            return informed;
        }
        Booking standing = booking == null || newer.holdsTheSameAs(consignment) ? booking : booking.spoil();
        Shipment settled = informed.with(status, standing).unblocked().settled(now);
        String code = trackingCode();
        return newer.waiting() && code != null && printedAt() != null
                ? settled.needing(Attention.repack(code))
                : settled;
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

    /** The carrier has quoted for this address and these items, and a purchase is about to be sent. */
    public Shipment buying(String reference, Consignment quotedFor, Instant now) {
        boolean wanted = awaits(BOOKING) && consignment.isLabelledLike(quotedFor);
        return wanted && (booking == null || hasBooking(reference))
                ? with(
                        BOOKING,
                        requireNonNullElse(booking, Booking.quoted(quotedFor.shipTo(), reference))
                                .tried(now))
                : this;
    }

    /** The carrier has plainly not carried out one purchase. */
    public Shipment declined(String reference) {
        return booking != null && hasBooking(reference) ? with(status, booking.declined()) : this;
    }

    /** The carrier has sold a label. One that is no longer wanted is recorded too, until it is refunded. */
    public Shipment bought(String reference, Label label) {
        if (booking == null || !hasBooking(reference) || booking.label() != null) {
            return this;
        }
        return unblocked().with(status == BOOKING ? LABELLED : status, booking.with(label));
    }

    /** The booking is undone: its refund was submitted, or nothing was bought. */
    public Shipment undone(String reference, Instant now) {
        if (!hasBooking(reference)) {
            return this;
        }
        return hasLeft() && booking != null
                ? with(status, booking.spoil()).needing(Attention.refundedButLeft())
                : unblocked().with(BOOKING, null).settled(now);
    }

    /** The label stands, and so a cancel or a wait has failed. */
    public Shipment refundRefused(String reference, Attention why) {
        return status == VOIDING && hasBooking(reference) && label() != null
                ? with(consignment.withoutCancel()).with(LABELLED, booking).needing(why)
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
        return scan.failed() ? moved.needing(Attention.failedDelivery(scan)) : moved.moving();
    }

    public Correction corrected() {
        return new Correction(this);
    }

    public Recovery restored() {
        return new Recovery(this);
    }

    /** A person has dealt with whatever needed attention. */
    public Shipment retried(Instant now) {
        Shipment cleared = attending(null);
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

    Set<Scan> scansNotApplied() {
        return journey.notApplied(trackingCode(), status);
    }

    public Shipment atVersion(long next) {
        return new Shipment(id, next, consignment, status, attention, booking, journey);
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

    private Shipment unblocked() {
        return needs(Cause.Kind.NOTICE) ? this : moving();
    }

    Shipment moving() {
        return needs(Cause.Kind.DOUBT) ? this : attending(null);
    }

    Shipment clearing(Cause cause) {
        return needs(cause) ? attending(null) : this;
    }

    Shipment attending(@Nullable Attention why) {
        return new Shipment(id, version, consignment, status, why, booking, journey);
    }

    Shipment with(Consignment newer) {
        return new Shipment(id, version, newer, status, attention, booking, journey);
    }

    Shipment with(ShipmentStatus next, @Nullable Booking standing) {
        return new Shipment(id, version, consignment, next, attention, standing, journey);
    }

    Shipment with(Journey further) {
        return new Shipment(id, version, consignment, status, attention, booking, further);
    }
}
