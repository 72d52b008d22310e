package dev.waybill.delivery.shipment;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.handling.Sale;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An arrangement to carry a parcel to one address. It yields at most one label.
 *
 * @param reference the carrier's id for it, committed before any purchase; null when nothing is bought
 * @param triedAt when a purchase was last about to be sent
 * @param unanswered how many purchases were sent and not plainly declined
 * @param spoilt whether it must not be used for a parcel at the shop, whatever the address
 * @param declared null when nothing is bought, and where a restore or release 1 did not keep it
 */
public record Booking(
        Address shipTo,
        @Nullable String reference,
        @Nullable Instant triedAt,
        int unanswered,
        @Nullable Label label,
        @Nullable Instant printedAt,
        boolean spoilt,
        @Nullable Declared declared,
        @Nullable Sale sale) {

    static Booking quoted(Address shipTo, String reference, @Nullable Declared declared) {
        return new Booking(shipTo, reference, null, 0, null, null, false, declared, null);
    }

    public static Booking free(Address shipTo, @Nullable Label label) {
        return new Booking(shipTo, null, null, 0, label, null, false, null, null);
    }

    /** Whether a purchase that was sent after this time could still come through. */
    public boolean hasOpenPurchaseSince(Instant time) {
        return unanswered > 0 && triedAt != null && triedAt.isAfter(time);
    }

    /** Whether it came from the carrier's records after a restore, and so without its label's file. */
    public boolean wasFound() {
        return reference != null && triedAt == null;
    }

    /** Whether its label is a carrier's that only others have told of. Dropping such a booking voids nothing. */
    public boolean restsOnHearsay() {
        return reference == null && label != null && !label.carrier().equals(Label.OWN_FLEET);
    }

    boolean serves(Consignment asked) {
        return !spoilt && asked.instruction() == Instruction.SHIP && shipTo.equals(asked.shipTo());
    }

    Booking tried(Instant now) {
        return new Booking(shipTo, reference, now, unanswered + 1, label, printedAt, spoilt, declared, sale);
    }

    Booking to(Address address) {
        return new Booking(address, reference, triedAt, unanswered, label, printedAt, spoilt, declared, sale);
    }

    Booking declined() {
        return new Booking(shipTo, reference, triedAt, unanswered - 1, label, printedAt, spoilt, declared, sale);
    }

    Booking with(Label made) {
        return new Booking(shipTo, reference, triedAt, unanswered, made, printedAt, spoilt, declared, sale);
    }

    Booking with(Sale terms) {
        return new Booking(shipTo, reference, triedAt, unanswered, label, printedAt, spoilt, declared, terms);
    }

    Booking printed(Instant now) {
        return new Booking(shipTo, reference, triedAt, unanswered, label, now, spoilt, declared, sale);
    }

    Booking spoil() {
        return new Booking(shipTo, reference, triedAt, unanswered, label, printedAt, true, declared, sale);
    }
}
