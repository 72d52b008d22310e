package dev.waybill.delivery.shipment;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An arrangement to carry a parcel to one address. It yields at most one label.
 *
 * @param reference the carrier's id for it, committed before any purchase; null when nothing is bought
 * @param triedAt when a purchase was last about to be sent
 * @param unanswered how many purchases were sent and not plainly declined
 * @param spoilt whether it must not be used for a parcel at the shop, whatever the address
 */
public record Booking(
        Address shipTo,
        @Nullable String reference,
        @Nullable Instant triedAt,
        int unanswered,
        @Nullable Label label,
        @Nullable Instant printedAt,
        boolean spoilt) {

    static Booking quoted(Address shipTo, String reference) {
        return new Booking(shipTo, reference, null, 0, null, null, false);
    }

    public static Booking free(Address shipTo, @Nullable Label label) {
        return new Booking(shipTo, null, null, 0, label, null, false);
    }

    /** Whether a purchase that was sent after this time could still come through. */
    public boolean hasOpenPurchaseSince(Instant time) {
        return unanswered > 0 && triedAt != null && triedAt.isAfter(time);
    }

    /** Whether it came from the carrier's records after a restore, and so without its label's file. */
    public boolean wasFound() {
        return reference != null && triedAt == null;
    }

    boolean serves(Consignment asked) {
        return !spoilt && asked.instruction() == Instruction.SHIP && shipTo.equals(asked.shipTo());
    }

    Booking tried(Instant now) {
        return new Booking(shipTo, reference, now, unanswered + 1, label, printedAt, spoilt);
    }

    Booking to(Address address) {
        return new Booking(address, reference, triedAt, unanswered, label, printedAt, spoilt);
    }

    Booking declined() {
        return new Booking(shipTo, reference, triedAt, unanswered - 1, label, printedAt, spoilt);
    }

    Booking with(Label made) {
        return new Booking(shipTo, reference, triedAt, unanswered, made, printedAt, spoilt);
    }

    Booking printed(Instant now) {
        return new Booking(shipTo, reference, triedAt, unanswered, label, now, spoilt);
    }

    Booking spoil() {
        return new Booking(shipTo, reference, triedAt, unanswered, label, printedAt, true);
    }
}
