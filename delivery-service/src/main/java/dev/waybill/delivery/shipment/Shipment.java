package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.BOOKING;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The one shipment of an order. Each method says what has happened, and returns the shipment that follows from it.
 *
 * <p>A shipment is {@code pending} until it is due, {@code booking} until it has a label, and then {@code labelled}.
 * A cancel or a new address undoes the booking: at once when nothing was bought, and otherwise through {@code voiding}.
 * A cancel then ends in {@code voided}, and a new address in {@code booking} again. The first scan ends all that: the
 * parcel has left, and only later scans move it.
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
        return status == work && (attention == null || needs(Cause.Kind.ACCOUNT));
    }

    /** The order has changed. */
    public Shipment follow(Consignment newer, Instant now) {
        if (newer.orderVersion() <= consignment.orderVersion()) {
            return this;
        }
        Shipment informed = newer.erased() ? with(newer).anonymous() : with(newer);
        return newer.asksTheSameAs(consignment) || !isAtTheShop()
                ? informed
                : informed.unblocked().settled(now);
    }

    /** The order's {@code shipAfter} has come. */
    public Shipment due() {
        return status == PENDING ? with(BOOKING, null) : this;
    }

    /** A label was made that costs nothing, and so needs no undoing. */
    public Shipment issued(Label label) {
        return awaits(BOOKING) && booking == null
                ? unblocked().with(LABELLED, Booking.free(consignment.shipTo(), label))
                : this;
    }

    /** The carrier has quoted for this address, and a purchase is about to be sent. */
    public Shipment buying(String reference, Address quotedFor, Instant now) {
        boolean wanted = awaits(BOOKING) && consignment.shipTo().equals(quotedFor);
        return wanted && (booking == null || hasBooking(reference))
                ? with(
                        BOOKING,
                        requireNonNullElse(booking, Booking.quoted(quotedFor, reference))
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
        return hasLeft()
                ? needing(Attention.refundedButLeft())
                : unblocked().with(BOOKING, null).settled(now);
    }

    /** The label stands, and so a cancel has failed. */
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
        if (status == VOIDED || !Objects.equals(scan.trackingCode(), trackingCode())) {
            return noted.needing(Attention.strayScan(scan));
        }
        Shipment moved = noted.reaching(journey.meaningOf(scan), scan.at());
        if (moved.status.isClosed()) {
            return moved.unblocked();
        }
        if (hasLeft() && journey.holdsAnyAfter(scan)) {
            return moved;
        }
        return scan.failed() ? moved.needing(Attention.failedDelivery(scan)) : moved.unblocked();
    }

    /** A person has dealt with whatever needed attention. */
    Shipment retried(Instant now) {
        Shipment cleared = attending(null);
        return isAtTheShop() ? cleared.settled(now) : cleared;
    }

    public Shipment printed(Label label, Instant now) {
        return booking != null && label.equals(label()) ? with(status, booking.printed(now)) : this;
    }

    /** No lesser trouble hides a greater one, and the account's is never pinned on a shipment that is over. */
    public Shipment needing(Attention why) {
        boolean shows = switch (why.cause().kind()) {
            case ACCOUNT -> awaits(status) && !status.isClosed();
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
        return Journey.stage(place) > Journey.stage(status)
                ? with(consignment.withoutCancel()).with(place, booking).with(journey.reaching(place, at))
                : this;
    }

    public boolean hasLeft() {
        return journey.leftAt() != null;
    }

    public @Nullable String trackingCode() {
        Label label = label();
        return label == null ? null : label.trackingCode();
    }

    @Nullable
    public String reason() {
        return attention == null ? null : attention.reason();
    }

    @Nullable
    public Instant printedAt() {
        return booking == null ? null : booking.printedAt();
    }

    public ShipmentSnapshot snapshot() {
        Label label = label();
        return new ShipmentSnapshot(
                id,
                version,
                consignment.orderId(),
                consignment.orderVersion(),
                status,
                reason(),
                label == null ? null : label.carrier(),
                trackingCode(),
                hasLeft() && booking != null ? booking.shipTo() : consignment.shipTo(),
                journey.leftAt(),
                journey.returnedAt());
    }

    Shipment atVersion(long next) {
        return new Shipment(id, next, consignment, status, attention, booking, journey);
    }

    /** Takes the next step towards what the order asks. A refund that may be under way is never called off. */
    private Shipment settled(Instant now) {
        if (booking != null && !consignment.cancelled() && booking.shipTo().equals(consignment.shipTo())) {
            return this;
        }
        if (booking != null && booking.reference() != null) {
            return with(VOIDING, booking);
        }
        if (consignment.cancelled()) {
            return with(VOIDED, null);
        }
        return with(consignment.isDue(now) ? BOOKING : PENDING, null);
    }

    /** A doubt about the label stays. Any other reason may quote the carrier, and so the address. */
    private Shipment anonymous() {
        return unblocked()
                .with(status, booking == null ? null : booking.to(consignment.shipTo()))
                .with(journey.anonymous());
    }

    private boolean isAtTheShop() {
        return !hasLeft() && status != VOIDED;
    }

    private boolean needs(Cause.Kind kind) {
        return attention != null && attention.cause().kind() == kind;
    }

    private Shipment unblocked() {
        return needs(Cause.Kind.DOUBT) ? this : attending(null);
    }

    private Shipment attending(@Nullable Attention why) {
        return new Shipment(id, version, consignment, status, why, booking, journey);
    }

    private Shipment with(Consignment newer) {
        return new Shipment(id, version, newer, status, attention, booking, journey);
    }

    private Shipment with(ShipmentStatus next, @Nullable Booking standing) {
        return new Shipment(id, version, consignment, next, attention, standing, journey);
    }

    private Shipment with(Journey further) {
        return new Shipment(id, version, consignment, status, attention, booking, further);
    }
}
