package dev.waybill.delivery.packing;

import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.contracts.shipping.PackRequest;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.rate.Rate;
import dev.waybill.delivery.rate.RateRules;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Shows a packer what each service would cost. */
@Service
public class QuoteRates {

    private final Shipments shipments;
    private final Setups setups;
    private final Quotes carrier;

    QuoteRates(Shipments shipments, Setups setups, Quotes carrier) {
        this.shipments = shipments;
        this.setups = setups;
        this.carrier = carrier;
    }

    /** The cheapest first. */
    public List<RateView> ratesFor(UUID id, @Nullable String boxName, @Nullable Integer grams)
            throws InterruptedException {
        Shipment shipment = shipments.get(id);
        if (!shipment.isFreeToLeave()) {
            throw Refusal.conflict("no_rates", "The parcel waits, is cancelled or has left.");
        }
        Setup setup = setups.current();
        RateRules rules = methodWithRates(shipment, setup).rulesFor(shipment);
        List<Rate> rates =
                carrier.ratesFor(shipment, parcelOf(shipment, Boxes.chosen(boxName, shipment, setup), grams), setup);
        if (rates.stream().noneMatch(rules::collects)) {
            throw Refusal.conflict("no_rates", "None of the services is known to collect this parcel's money.");
        }
        Optional<Rate> best = rules.ranked(rates).stream().findFirst();
        return rates.stream()
                .filter(rules::collects)
                .sorted(rules.byPrice(rates))
                .map(rate -> new RateView(
                        rate.service().carrier(),
                        rate.service().service(),
                        rate.price(),
                        rate.days(),
                        best.equals(Optional.of(rate)),
                        !rules.affords(rate)))
                .toList();
    }

    static Method methodWithRates(Shipment shipment, Setup setup) {
        Method method = setup.methodOf(shipment)
                .orElseThrow(() -> Refusal.conflict("no_rates", "The parcel has no method yet. Choose one first."));
        if (method.carrier() == CarrierKind.OWN_FLEET) {
            throw Refusal.conflict("no_rates", "The parcel goes by the own fleet, which has no rates.");
        }
        return method;
    }

    private static Parcel parcelOf(Shipment shipment, Box box, @Nullable Integer grams) {
        if (grams != null) {
            if (grams < 1 || grams > PackRequest.MOST_GRAMS) {
                throw Refusal.invalid("/weightGrams", "must be from 1 to " + PackRequest.MOST_GRAMS);
            }
            return new Parcel(box, grams);
        }
        Packing packing = shipment.handling().packing();
        return packing != null
                ? new Parcel(box, packing.parcel().grams())
                : Method.estimate(shipment.consignment(), box)
                        .orElseThrow(
                                () -> Refusal.conflict("no_rates", "A product has no weight. Weigh the parcel first."));
    }
}
