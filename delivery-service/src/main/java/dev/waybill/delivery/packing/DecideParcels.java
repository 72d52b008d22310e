package dev.waybill.delivery.packing;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.Item;
import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.contracts.shipping.PackRequest;
import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.delivery.handling.CarrierService;
import dev.waybill.delivery.handling.CustomsEntries;
import dev.waybill.delivery.handling.Packing;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.method.Setup;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.printing.Packers;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Decision;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Records a person's word on one parcel. Its label follows by itself. */
@Service
public class DecideParcels {

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final Setups setups;
    private final Packers packers;
    private final Continuity continuity;
    private final AuditLog audit;

    DecideParcels(
            Shipments shipments,
            ChangeShipments changes,
            Setups setups,
            Packers packers,
            Continuity continuity,
            AuditLog audit) {
        this.shipments = shipments;
        this.changes = changes;
        this.setups = setups;
        this.packers = packers;
        this.continuity = continuity;
        this.audit = audit;
    }

    @Transactional
    public Shipment pack(UUID id, PackRequest given, Caller caller) {
        Shipment shipment = lockOpen(id);
        Setup setup = setups.current();
        var parcel = new Parcel(Boxes.chosen(given.box(), shipment, setup), given.weightGrams());
        Packing packedBefore = shipment.handling().packing();
        if (packedBefore == null) {
            refuseIfAnothers(shipment, caller);
        }
        RateChoice rate = given.rate();
        if (rate != null) {
            QuoteRates.methodWithRates(shipment, setup);
        }
        audit.record(
                caller,
                "shipment.pack",
                new Named(id, shipment.consignment().reference()),
                rate == null ? null : textOf(rate),
                Changes.between(packedBefore == null ? null : packedBefore.parcel(), parcel)
                        .of("Box", packed -> packed.box().name())
                        .of("Weight", packed -> packed.grams() + " g"));
        return apply(shipment, caller, (before, now) -> {
            Shipment packed = before.decided().packed(parcel, now);
            return rate == null ? packed : packed.decided().choosing(serviceOf(rate), rate.price(), now);
        });
    }

    @Transactional
    Shipment changeMethod(UUID id, String name, Caller caller) {
        Shipment shipment = lock(id, Decision::mayChangeItsMethod);
        String method = setups.current()
                .method(name)
                .map(Method::name)
                .orElseThrow(() -> Refusal.invalid("/method", "is not the name of a method"));
        audit.record(
                caller,
                "shipment.method",
                new Named(id, shipment.consignment().reference()),
                Changes.one("Method", shipment.handling().method(), method));
        return apply(shipment, caller, (before, now) -> before.decided().sentBy(method, now));
    }

    @Transactional
    Shipment chooseRate(UUID id, RateChoice rate, Caller caller) {
        Shipment shipment = lockOpen(id);
        QuoteRates.methodWithRates(shipment, setups.current());
        audit.record(
                caller,
                "shipment.rate",
                new Named(id, shipment.consignment().reference()),
                textOf(rate),
                Changes.one("Service", serviceNow(shipment), serviceOf(rate).text()));
        return apply(shipment, caller, (before, now) -> before.decided().choosing(serviceOf(rate), rate.price(), now));
    }

    @Transactional
    Shipment acceptPrice(UUID id, Money price, Caller caller) {
        Shipment shipment = lockOpen(id);
        if (!shipment.needs(Cause.TOO_EXPENSIVE)
                && !price.equals(shipment.handling().pricing().agreed())) {
            throw Refusal.conflict("nothing_to_accept", "No price of this parcel waits for a person to agree.");
        }
        audit.record(
                caller,
                "shipment.accept_price",
                new Named(id, shipment.consignment().reference()),
                price.text());
        return apply(shipment, caller, (before, now) -> before.decided().agreeing(price, now));
    }

    @Transactional
    Shipment acceptAddress(UUID id, Caller caller) {
        Shipment shipment = lockOpen(id);
        if (!shipment.needs(Cause.BAD_ADDRESS)
                && !shipment.handling().verification().waived()) {
            throw Refusal.conflict("nothing_to_accept", "The carrier has not refused this parcel's address.");
        }
        audit.record(
                caller,
                "shipment.accept_address",
                new Named(id, shipment.consignment().reference()));
        return apply(shipment, caller, (before, now) -> before.decided().acceptingTheAddress(now));
    }

    @Transactional
    Shipment fillCustoms(UUID id, CustomsRequest given, Caller caller) {
        Shipment shipment = lockOpen(id);
        if (!setups.current().needsPapers(shipment)) {
            throw Refusal.conflict("no_papers", "The parcel crosses no customs border.");
        }
        Set<String> skus =
                shipment.consignment().items().stream().map(Item::sku).collect(toSet());
        Set<String> countries = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);
        for (int i = 0; i < given.items().size(); i++) {
            CustomsRequest.Entry entry = given.items().get(i);
            if (!skus.contains(entry.sku())) {
                throw Refusal.invalid("/items/" + i + "/sku", "is not in this parcel");
            }
            if (entry.originCountry() != null && !countries.contains(entry.originCountry())) {
                throw Refusal.invalid("/items/" + i + "/originCountry", "is not the code of a country");
            }
        }
        CustomsEntries entered = shipment.handling().customs();
        audit.record(
                caller,
                "shipment.customs",
                new Named(id, shipment.consignment().reference()),
                changesBetween(entered, entered.with(given)));
        return apply(shipment, caller, (before, now) -> before.decided().declaring(given, now));
    }

    /** Its packer's screen would go on to print the label, for a box that is half full. */
    private void refuseIfAnothers(Shipment locked, Caller caller) {
        String packer = packers.of(List.of(locked.id())).get(locked.id());
        if (packer != null && !packer.equals(caller.actor())) {
            throw Refusal.conflict(
                    "at_the_bench", locked.consignment().title() + " is at the bench with " + packer + ".");
        }
    }

    private Shipment lockOpen(UUID id) {
        return lock(id, Decision::isOpen);
    }

    private Shipment lock(UUID id, Predicate<Decision> allowed) {
        continuity.footing().refuseIfRestored();
        Shipment shipment = shipments.lock(id);
        if (!allowed.test(shipment.decided())) {
            throw Refusal.conflict("not_changeable", whyNot(shipment));
        }
        return shipment;
    }

    private Shipment apply(Shipment locked, Caller caller, ChangeShipments.Event decision) {
        return changes.apply(List.of(locked), caller, decision).get(0);
    }

    private static String whyNot(Shipment shipment) {
        return shipment.isFreeToLeave()
                ? "The parcel needs attention first. " + shipment.reason()
                : shipment.whyItCannotLeave();
    }

    private static Changes<CustomsEntries> changesBetween(CustomsEntries before, CustomsEntries after) {
        var changes = Changes.between(before, after).of("Export code", CustomsEntries::exportCode);
        for (String sku : after.bySku().keySet()) {
            changes.of("Customs code of " + sku, all -> all.of(sku).hsCode())
                    .of("Origin of " + sku, all -> all.of(sku).originCountry())
                    .of("Grams of " + sku, all -> all.of(sku).weightGrams())
                    .of("Value of " + sku, all -> all.of(sku).unitValue());
        }
        return changes;
    }

    private static @Nullable String serviceNow(Shipment shipment) {
        Label label = shipment.label();
        Sale sale = shipment.sale();
        CarrierService service = label == null || sale == null
                ? shipment.handling().pricing().chosen()
                : new CarrierService(label.carrier(), sale.service());
        return service == null ? null : service.text();
    }

    private static CarrierService serviceOf(RateChoice rate) {
        return new CarrierService(rate.carrier().strip(), rate.service().strip());
    }

    private static String textOf(RateChoice rate) {
        return serviceOf(rate).text()
                + (rate.price() == null ? "" : " at " + rate.price().text());
    }
}
