package dev.waybill.sandbox.carrier;

import static dev.waybill.sandbox.carrier.EasyPostErrors.refusal;

import dev.waybill.sandbox.carrier.print.LabelFormat;
import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.http.Rejection;
import dev.waybill.sandbox.journal.Journal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Rates parcels, sells their labels and takes them back. It never looks at a shipment's reference. */
final class Carrier {

    private static final Duration GLANCE = Duration.ofMillis(10);

    private final Set<String> buying = ConcurrentHashMap.newKeySet();
    private final Journal<Shipment> shipments;
    private final Van van;
    private final Controls controls;

    Carrier(Journal<Shipment> shipments, Van van, Controls controls) {
        this.shipments = shipments;
        this.van = van;
        this.controls = controls;
    }

    Shipment create(Shipment.Details details) {
        if (details.ounces() <= 0) {
            throw refusal("SHIPMENT.INVALID_PARAMS", "The parcel needs a weight above zero.");
        }
        return shipments.save(Shipment.of(details));
    }

    Shipment find(String id) {
        return shipments.find(id).orElseThrow(Carrier::notFound);
    }

    Shipment findSold(String id) {
        return shipments.find(id).filter(shipment -> shipment.postage() != null).orElseThrow(Carrier::notFound);
    }

    /** In the order of their creation. */
    List<Shipment> all() {
        return shipments.all();
    }

    Shipment rerate(String id) {
        return change(id, Shipment::rated);
    }

    void expireRates(String id) {
        change(id, Shipment::withExpiredRates);
    }

    /** Sells the label only at the end of the purchase time, so that a read meanwhile shows none. */
    Shipment buy(String id, String rateId) {
        if (!buying.add(id)) {
            throw refusal("SHIPMENT.PURCHASE.IN_PROGRESS", "A purchase of this shipment is in progress.");
        }
        try {
            var rate = rateOnSale(find(id), rateId);
            var start = Instant.now();
            while (Instant.now().isBefore(start.plus(controls.currentPurchaseTime()))) {
                Gate.pause(GLANCE);
            }
            var sold = change(id, shipment -> shipment.with(Postage.sold(rate)));
            van.expect(sold);
            return sold;
        } finally {
            buying.remove(id);
        }
    }

    Shipment refund(String id) {
        return change(id, shipment -> {
            var postage = shipment.postage();
            if (postage == null || postage.refunded()) {
                throw refusal("SHIPMENT.REFUND.UNAVAILABLE", "There is no postage left to refund.");
            }
            if (postage.hasLeft()) {
                throw refusal("SHIPMENT.REFUND.UNAVAILABLE", "The parcel has been shipped.");
            }
            return shipment.with(postage.withRefund(controls.refusesRefunds() ? "rejected" : "submitted"));
        });
    }

    /** Only a label that was bought as a picture can be had in another format. */
    Shipment convert(String id, LabelFormat format) {
        return change(id, shipment -> {
            var postage = shipment.postage();
            if (postage == null) {
                throw refusal("SHIPMENT.POSTAGE.REQUIRED", "The shipment has no label yet.");
            }
            if (shipment.details().format() != LabelFormat.PNG) {
                throw refusal("SHIPMENT.POSTAGE.FORMAT_UNAVAILABLE", "Only a PNG label can be converted.");
            }
            return shipment.with(postage.convertedTo(format));
        });
    }

    static Rejection notFound() {
        return EasyPostErrors.of(404, "NOT_FOUND", "The requested resource could not be found.");
    }

    private Rate rateOnSale(Shipment shipment, String rateId) {
        if (shipment.postage() != null) {
            throw refusal("SHIPMENT.POSTAGE.EXISTS", "Postage already exists for this shipment.");
        }
        if (shipment.ratesExpired()) {
            throw refusal("SHIPMENT.RATE.EXPIRED", "The rate has expired.");
        }
        var details = shipment.details();
        if (details.needsCustoms() && details.customs() == null) {
            throw refusal(
                    "SHIPMENT.CUSTOMS_INFO.REQUIRED", "A parcel that crosses a customs border needs customs_info.");
        }
        if (details.customs() != null && details.customs().outweighs(details.ounces())) {
            throw refusal("SHIPMENT.POSTAGE.FAILURE", "The customs items weigh more than the parcel.");
        }
        if (controls.hasEmptyBalance()) {
            throw EasyPostErrors.of(402, "PAYMENT_REQUIRED", "The account's balance is too low.");
        }
        var rate = shipment.rates().stream()
                .filter(offered -> offered.id().equals(rateId))
                .findFirst()
                .orElseThrow(() -> refusal("SHIPMENT.MISSING_RATE", "The shipment has no such rate."));
        var objection = rate.objectionTo(details.to()).or(() -> rate.objectionTo(details.from()));
        if (objection.isPresent()) {
            throw refusal("SHIPMENT.POSTAGE.FAILURE", objection.get());
        }
        return rate;
    }

    private Shipment change(String id, UnaryOperator<Shipment> change) {
        return shipments.update(find(id).id(), change);
    }
}
