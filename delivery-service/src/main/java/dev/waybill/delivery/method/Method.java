package dev.waybill.delivery.method;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.BuyAt;
import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.handling.Pricing;
import dev.waybill.delivery.rate.CashOnDelivery;
import dev.waybill.delivery.rate.RateRules;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Shipment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A way of shipping.
 *
 * @param name null for the one that the settings describe
 * @param rule null to follow the order: the fastest for express, and else the cheapest
 * @param collectingServices those that collect cash on delivery
 * @param box for a parcel that nobody has packed
 */
public record Method(
        @Nullable String name,
        CarrierKind carrier,
        BuyAt buy,
        @Nullable RateRule rule,
        List<String> services,
        List<String> collectingServices,
        @Nullable Money maxPrice,
        Box box) {

    /** As release 1 shipped everything. */
    public static Method plain(CarrierKind carrier, Box box) {
        return new Method(null, carrier, BuyAt.ON_ARRIVAL, null, List.of(), List.of(), null, box);
    }

    /** A customer packs a return, so its label cannot wait for that. */
    boolean waitsForPacking(Consignment parcel) {
        return buy == BuyAt.AT_PACKING && !parcel.isReturn();
    }

    /** As it was weighed, or else as its products and the box add up. Empty if a product has no weight. */
    public Optional<Parcel> parcelOf(Shipment shipment) {
        Packing packing = shipment.handling().packing();
        return packing == null ? estimate(shipment.consignment(), box) : Optional.of(packing.parcel());
    }

    public static Optional<Parcel> estimate(Consignment asked, Box box) {
        return asked.weightGrams() > 0 && asked.contents().unweighed() == null
                ? Optional.of(new Parcel(box, asked.weightGrams() + box.grams()))
                : Optional.empty();
    }

    /** Empty unless the parcel is paid for at the door. */
    public Optional<CashOnDelivery> cashFor(Consignment asked) {
        return asked.contents().cash().map(amount -> new CashOnDelivery(amount, collectingServices));
    }

    /** Nobody waits for a return, so it goes at the cheapest rate of any service. */
    public RateRules rulesFor(Shipment shipment) {
        Consignment asked = shipment.consignment();
        Pricing pricing = shipment.handling().pricing();
        CashOnDelivery cash = cashFor(asked).orElse(null);
        if (asked.isReturn()) {
            return new RateRules(RateRule.CHEAPEST, List.of(), maxPrice, pricing, cash);
        }
        RateRule ofTheOrder = asked.express() ? RateRule.FASTEST : RateRule.CHEAPEST;
        return new RateRules(requireNonNullElse(rule, ofTheOrder), services, maxPrice, pricing, cash);
    }
}
