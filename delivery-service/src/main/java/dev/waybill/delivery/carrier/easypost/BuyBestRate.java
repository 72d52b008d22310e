package dev.waybill.delivery.carrier.easypost;

import static java.util.Objects.requireNonNull;

import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.handling.Declared;
import dev.waybill.delivery.rate.CashOnDelivery;
import dev.waybill.delivery.rate.Rate;
import dev.waybill.delivery.rate.RateRules;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Buys the best rate of one of EasyPost's shipments, after committing its id. */
@Service
class BuyBestRate {

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final EasyPostClient client;
    private final AdoptLabels labels;
    private final EasyPostJobs jobs;

    BuyBestRate(
            Shipments shipments,
            ChangeShipments changes,
            EasyPostClient client,
            AdoptLabels labels,
            EasyPostJobs jobs) {
        this.shipments = shipments;
        this.changes = changes;
        this.client = client;
        this.labels = labels;
        this.jobs = jobs;
    }

    /**
     * A service that asks for what the parcel lacks gives way to the next. No one code stands for a rate that has
     * expired, so any other refusal gets one more try with new rates.
     *
     * @param declared null where the booking stands already
     */
    Shipment buy(Shipment shipment, RemoteShipment remote, RateRules rules, @Nullable Declared declared)
            throws CarrierError, InterruptedException {
        boolean ratesMayHaveCome = declared == null && remote.rates().isEmpty();
        List<Rate> offered = ratesMayHaveCome ? client.rateAgain(remote.id()) : remote.rates();
        Deque<Rate> left = new ArrayDeque<>(rules.ranked(offered));
        boolean ratedAgain = false;
        while (!left.isEmpty()) {
            Rate rate = left.remove();
            if (!rules.affords(rate)) {
                Attention why = Reasons.tooExpensive(rate, requireNonNull(rules.maxPrice()));
                return setBack(shipment, current -> current.purchase().tooExpensive(rate.price(), why));
            }
            try {
                return commitAndBuy(shipment, remote.id(), rate, declared);
            } catch (CarrierError error) {
                error.rethrowUnlessRefused();
                if (error.concernsOneService() ? left.isEmpty() : ratedAgain) {
                    throw error;
                }
                if (!error.concernsOneService()) {
                    ratedAgain = true;
                    offered = client.rateAgain(remote.id());
                    left = new ArrayDeque<>(rules.ranked(offered));
                }
            }
        }
        Attention why = offered.isEmpty() ? Reasons.noRate(remote.remarks()) : whyNoneOf(offered, rules);
        return setBack(shipment, current -> current.needing(why));
    }

    private static Attention whyNoneOf(List<Rate> offered, RateRules rules) {
        CashOnDelivery cash = rules.cash();
        return cash != null && offered.stream().anyMatch(rate -> rules.allows(rate) && !rules.collects(rate))
                ? Reasons.notCollected(cash)
                : Reasons.serviceNotOffered(rules.wanted());
    }

    /** Unless the answer is about a parcel that has changed since. */
    Shipment setBack(Shipment asked, UnaryOperator<Shipment> setback) {
        return changes.apply(
                asked.id(),
                (current, now) -> current.purchase().wantsQuoteFor(asked) ? setback.apply(current) : current);
    }

    private Shipment commitAndBuy(Shipment shipment, String reference, Rate rate, @Nullable Declared declared)
            throws CarrierError, InterruptedException {
        Shipment committed = changes.apply(
                shipment.id(), (current, now) -> current.purchase().buying(reference, shipment, declared, now));
        if (!committed.purchase().wantsQuoteFor(shipment) || !committed.hasBooking(reference)) {
            return committed;
        }
        return labels.adopt(committed, reference, send(committed, reference, rate));
    }

    private RemoteShipment.Postage send(Shipment shipment, String reference, Rate rate)
            throws CarrierError, InterruptedException {
        try {
            return client.buy(reference, rate);
        } catch (CarrierError error) {
            if (error.kind() != CarrierError.Kind.UNKNOWN_OUTCOME) {
                changes.apply(
                        shipment.id(), (current, now) -> current.purchase().declined(reference));
            }
            throw error;
        } finally {
            // An instance that froze after the commit may have bought a booking that was given up long ago.
            if (!shipments.get(shipment.id()).hasBooking(reference)) {
                jobs.refundNow(shipment, reference);
            }
        }
    }
}
