package dev.waybill.delivery.shipment;

import static dev.waybill.contracts.ShipmentStatus.LABELLED;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.delivery.handling.CarrierService;
import dev.waybill.delivery.handling.CustomsEntries;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.handling.Pricing;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.handling.Verification;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a shipment takes a person's word on how it is to be shipped. Whatever was booked on other terms is undone before
 * a new label is made, and a word that changes nothing undoes nothing.
 */
public record Decision(Shipment shipment) {

    /** The troubles that a change of methods, boxes or settings can end. */
    public static final Set<Cause> CAUSED_BY_THE_SETUP =
            Set.of(Cause.UNKNOWN_METHOD, Cause.NO_WEIGHT, Cause.NOT_COLLECTED, Cause.TEST_KEY);

    /** If not, nothing here changes it but its method. */
    public boolean isOpen() {
        return shipment.isFreeToLeave() && !shipment.needs(Cause.Kind.DOUBT);
    }

    /** A label stays if it was bought for these figures, or is the own fleet's and the parcel is weighed for the first time. */
    public Shipment packed(Parcel parcel, Instant now) {
        Packing earlier = handling().packing();
        if (earlier != null && earlier.parcel().hasTheFiguresOf(parcel)) {
            return keeping(handling().packed(new Packing(parcel, earlier.at())));
        }
        Booking booking = shipment.booking();
        Declared declared = booking == null ? null : booking.declared();
        boolean fits = declared != null
                ? declared.parcel().hasTheFiguresOf(parcel)
                : earlier == null && shipment.reference() == null;
        return deciding(handling().packed(new Packing(parcel, now)), fits, now);
    }

    /** It is in its box, and goes under the label that it has. */
    public Shipment packedAsLabelled(Parcel asLabelled, Instant now) {
        return keeping(handling().packed(new Packing(asLabelled, now)));
    }

    /** Unlike its box and its rate, its method can be chosen while it waits. */
    public boolean mayChangeItsMethod() {
        return shipment.isAtTheShop() && !shipment.consignment().cancelled() && !shipment.needs(Cause.Kind.DOUBT);
    }

    public Shipment sentBy(String method, Instant now) {
        if (!mayChangeItsMethod() || method.equals(handling().method())) {
            return shipment;
        }
        Handling rerouted = handling().by(method);
        return isOpen()
                ? pullingThePrinted(deciding(rerouted, false, now))
                : shipment.spoilt().with(rerouted);
    }

    public Shipment choosing(CarrierService service, @Nullable Money price, Instant now) {
        Pricing chosen = handling().pricing().choosing(service);
        Label label = shipment.label();
        Sale sale = shipment.sale();
        boolean fits = (label != null && sale != null)
                ? service.is(new CarrierService(label.carrier(), sale.service()))
                : chosen.equals(handling().pricing());
        return pullingThePrinted(deciding(handling().with(price == null ? chosen : chosen.agreeing(price)), fits, now));
    }

    public Shipment agreeing(Money price, Instant now) {
        return shipment.needs(Cause.TOO_EXPENSIVE)
                ? deciding(handling().with(handling().pricing().agreeing(price)), true, now)
                : shipment;
    }

    public Shipment acceptingTheAddress(Instant now) {
        return shipment.needs(Cause.BAD_ADDRESS)
                ? deciding(handling().with(Verification.WAIVED), false, now)
                : shipment;
    }

    /** The own fleet's papers are drawn when they are printed, so its label stays. */
    public Shipment declaring(CustomsRequest given, Instant now) {
        CustomsEntries entries = handling().customs().with(given);
        boolean fits = entries.equals(handling().customs()) || shipment.reference() == null;
        return pullingThePrinted(deciding(handling().with(entries), fits, now));
    }

    /** The methods have changed, so one that waits because of them is taken up anew. */
    public Shipment reconsidered(Instant now) {
        Shipment cleared = CAUSED_BY_THE_SETUP.stream().anyMatch(shipment::needs) ? shipment.attending(null) : shipment;
        return cleared.booking() == null && cleared.isFreeToLeave() && cleared.awaits(cleared.status())
                ? cleared.settled(now)
                : shipment;
    }

    private Shipment deciding(Handling decided, boolean bookingFits, Instant now) {
        if (!isOpen()) {
            return shipment;
        }
        if (bookingFits && shipment.status() == LABELLED) {
            return shipment.with(decided);
        }
        // A quote that has led nowhere cannot be edited at the carrier.
        boolean refused = shipment.needs(Cause.Kind.SETBACK);
        return (bookingFits && !refused ? shipment : shipment.spoilt())
                .with(decided)
                .unblocked()
                .settled(now);
    }

    private Shipment keeping(Handling decided) {
        return isOpen() ? shipment.with(decided) : shipment;
    }

    /** Only a packer has the box in hand. Of any other change, somebody has to be told. */
    private Shipment pullingThePrinted(Shipment after) {
        String code = shipment.trackingCode();
        boolean voided = after.status() != LABELLED || !Objects.equals(code, after.trackingCode());
        return code != null && voided && shipment.status() == LABELLED && shipment.printedAt() != null
                ? after.needing(Attention.relabel(code))
                : after;
    }

    private Handling handling() {
        return shipment.handling();
    }
}
