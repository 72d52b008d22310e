package dev.waybill.delivery.shipment;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.handling.CustomsEntries;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Pricing;
import dev.waybill.delivery.handling.Verification;
import java.time.Instant;
import java.util.Optional;

/**
 * How a shipment at the shop gives up what was booked or decided for an earlier plan, and does not fit the new one.
 *
 * @param shipment with the new plan
 */
record Replanning(Shipment shipment, Consignment earlier) {

    Shipment settled(Instant now) {
        if (asked().asksTheSameAs(earlier) && !hasOtherMethod() && !hasOtherAmount()) {
            return mayHaveLearnt() ? shipment.attending(null).settled(now) : shipment;
        }
        Shipment settled = (hasOtherItems() || hasOtherMethod() || hasOtherAmount() ? shipment.spoilt() : shipment)
                .with(decisionsThatStand())
                .unblocked()
                .settled(now);
        return parcelToPull().map(settled::needing).orElse(settled);
    }

    private Handling decisionsThatStand() {
        Handling kept = hasOtherMethod() ? shipment.handling().by(null) : shipment.handling();
        kept = hasOtherItems() ? kept.packed(null).with(Pricing.NONE) : kept;
        kept = asked().shipTo().country().equals(earlier.shipTo().country()) ? kept : kept.with(CustomsEntries.NONE);
        return asked().shipTo().equals(earlier.shipTo()) ? kept : kept.with(Verification.NONE);
    }

    private Optional<Attention> parcelToPull() {
        String code = shipment.trackingCode();
        if (code != null
                && shipment.printedAt() != null
                && (asked().waiting() || hasOtherMethod() || hasOtherAmount())) {
            return Optional.of(Attention.repack(code));
        }
        boolean boxedUp = shipment.handling().packing() != null && !earlier.waiting();
        return boxedUp && (asked().waiting() || hasOtherItems()) ? Optional.of(Attention.unpack()) : Optional.empty();
    }

    /** Whether the order may now tell what was missing. If it does not, taking the shipment up finds that again. */
    private boolean mayHaveLearnt() {
        boolean otherGoods =
                shipment.handling().route().abroad() && !asked().contents().equals(earlier.contents());
        return shipment.booking() == null
                && (shipment.needs(Cause.UNKNOWN_METHOD)
                        || shipment.needs(Cause.NO_WEIGHT)
                        || (shipment.needs(Cause.NOT_COLLECTED) && !asked().collectsTheSameAs(earlier))
                        || (shipment.needs(Cause.NEEDS_CUSTOMS) && otherGoods));
    }

    private boolean hasOtherItems() {
        return !asked().holdsTheSameAs(earlier);
    }

    private boolean hasOtherMethod() {
        return asked().wishes().namesAnotherMethodThan(earlier.wishes());
    }

    /** A label says what is to be collected, and a carrier is told so with its quote. */
    private boolean hasOtherAmount() {
        return shipment.booking() != null && !asked().collectsTheSameAs(earlier);
    }

    private Consignment asked() {
        return shipment.consignment();
    }
}
