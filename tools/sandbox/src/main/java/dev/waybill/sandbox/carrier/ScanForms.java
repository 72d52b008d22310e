package dev.waybill.sandbox.carrier;

import static dev.waybill.sandbox.carrier.EasyPostErrors.refusal;

import dev.waybill.sandbox.journal.Ids;
import dev.waybill.sandbox.journal.Journal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The sheets by which a driver takes many parcels with one scan. A shipment is on one at most, for good. */
final class ScanForms {

    /** The real limit is midnight, which no test should have to stay clear of. */
    private static final Duration LABEL_DAY = Duration.ofDays(1);

    record ScanForm(String id, List<String> shipmentIds, List<String> trackingCodes, Address from, Instant at) {}

    private final Map<String, ScanForm> byShipment = new ConcurrentHashMap<>();
    private final Journal<ScanForm> forms;

    ScanForms(Journal<ScanForm> forms) {
        this.forms = forms;
        forms.all().forEach(this::index);
    }

    /** Takes all of them or none. */
    synchronized ScanForm create(List<Shipment> shipments) {
        if (shipments.isEmpty()) {
            throw refusal("SCAN_FORM.SHIPMENTS.REQUIRED", "A scan form needs shipments.");
        }
        refuseAny(shipments, it -> it.postage() == null, "SCAN_FORM.BATCH.NOT_PURCHASED", "have no postage");
        refuseAny(shipments, it -> it.soldPostage().refunded(), "SCAN_FORM.SHIPMENTS.INVALID", "have been refunded");
        refuseAny(
                shipments,
                it -> byShipment.containsKey(it.id()),
                "SCAN_FORM.CREATE.FAILURE",
                "have already been manifested");
        var yesterday = Instant.now().minus(LABEL_DAY);
        refuseAny(
                shipments,
                it -> it.soldPostage().at().isBefore(yesterday),
                "SCAN_FORM.SHIPMENTS.INVALID",
                "have a label_date in the past");
        if (differ(shipments, it -> it.soldPostage().rate().carrier())) {
            throw refusal("SCAN_FORM.BATCH.MULTIPLE_CARRIERS", "The shipments belong to several carrier accounts.");
        }
        if (differ(shipments, it -> it.details().origin().lines())) {
            throw refusal("SCAN_FORM.SHIPMENTS.INVALID", "The shipments leave from several addresses.");
        }
        return index(forms.save(new ScanForm(
                Ids.random("sf_"),
                shipments.stream().map(Shipment::id).toList(),
                shipments.stream().map(it -> it.soldPostage().trackingCode()).toList(),
                shipments.get(0).details().origin(),
                Instant.now())));
    }

    ScanForm find(String id) {
        return forms.find(id).orElseThrow(Carrier::notFound);
    }

    Optional<ScanForm> holding(Shipment shipment) {
        return Optional.ofNullable(byShipment.get(shipment.id()));
    }

    /** In the order of their creation. */
    List<ScanForm> all() {
        return forms.all();
    }

    private ScanForm index(ScanForm form) {
        form.shipmentIds().forEach(id -> byShipment.put(id, form));
        return form;
    }

    private static void refuseAny(List<Shipment> shipments, Predicate<Shipment> unfit, String code, String why) {
        var ids = shipments.stream().filter(unfit).map(Shipment::id).toList();
        if (!ids.isEmpty()) {
            throw refusal(code, "%s of the shipments %s: %s".formatted(ids.size(), why, String.join(", ", ids)));
        }
    }

    private static boolean differ(List<Shipment> shipments, Function<Shipment, Object> fact) {
        return shipments.stream().map(fact).distinct().count() > 1;
    }
}
