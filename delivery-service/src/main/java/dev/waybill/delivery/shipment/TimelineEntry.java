package dev.waybill.delivery.shipment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.handling.CarrierService;
import dev.waybill.delivery.handling.Handling;
import dev.waybill.delivery.handling.Packing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a shipment's history.
 *
 * @param actor the person or key behind it, if there was one
 */
public record TimelineEntry(
        Instant at,
        String event,
        @Nullable String detail,
        @Nullable String actor) {

    /** What a change tells, apart from scans: the journey keeps those. */
    static List<TimelineEntry> of(ShipmentChange change) {
        List<TimelineEntry> entries = new ArrayList<>(2);
        BiConsumer<String, @Nullable String> note =
                (event, detail) -> entries.add(new TimelineEntry(change.at(), event, detail, change.actor()));
        Shipment after = change.after();
        if (change.before() == null) {
            note.accept("received", null);
        } else if (change.changed(shipment -> shipment.consignment().erased())) {
            note.accept("erased", null);
        } else if (change.changed(shipment -> shipment.consignment().shipTo())) {
            note.accept("correction_received", null);
        }
        Shipment before = change.before();
        if (before != null && !after.consignment().holdsTheSameAs(before.consignment())) {
            note.accept("lines_changed", null);
        }
        if (after.consignment().waiting()
                && change.changed(shipment -> shipment.consignment().waiting())) {
            note.accept("wait_received", null);
        }
        if (before != null && change.changed(shipment -> shipment.journey().takenBackAfter())) {
            before.journey().scans().stream()
                    .filter(scan -> !after.journey().holds(scan))
                    .forEach(
                            scan -> note.accept("scan_taken_back", scan.status().wireName()));
        }
        if (after.consignment().cancelled()
                && change.changed(shipment -> shipment.consignment().cancelled())) {
            note.accept("cancel_received", null);
        }
        if (before != null) {
            noteDecisions(before.handling(), after.handling(), note);
        }
        if (change.retried()) {
            note.accept("retried", null);
        }
        if (change.retiredCode() != null) {
            note.accept("label_voided", change.retiredCode());
        }
        if (after.reference() != null && change.changed(Shipment::reference)) {
            note.accept("quoted", after.reference());
        }
        if (change.gainedLabel() || change.wentElsewhere()) {
            note.accept(
                    change.wentElsewhere() ? "shipped_elsewhere" : "labelled",
                    requireNonNull(after.label()).carrier() + " " + after.trackingCode());
        }
        if (after.printedAt() != null && change.changed(Shipment::printedAt)) {
            note.accept("printed", null);
        }
        if (change.reached(ShipmentStatus.VOIDED)) {
            note.accept("voided", null);
        }
        if (after.attention() != null && (change.retried() || change.changed(Shipment::attention))) {
            entries.add(new TimelineEntry(change.at(), "attention_needed", after.reason(), null));
        }
        return entries;
    }

    private static void noteDecisions(Handling before, Handling after, BiConsumer<String, @Nullable String> note) {
        if (after.method() != null && !after.method().equals(before.method())) {
            note.accept("method_set", after.method());
        }
        Packing packing = after.packing();
        if (packing != null && !packing.equals(before.packing())) {
            String box = packing.parcel().box().name();
            note.accept("packed", packing.parcel().grams() + " g" + (box == null ? "" : " in " + box));
        }
        CarrierService chosen = after.pricing().chosen();
        if (chosen != null && !chosen.equals(before.pricing().chosen())) {
            note.accept("rate_chosen", chosen.text());
        }
        Money agreed = after.pricing().agreed();
        if (agreed != null && !agreed.equals(before.pricing().agreed())) {
            note.accept("price_accepted", agreed.text());
        }
        if (after.verification().waived() && !before.verification().waived()) {
            note.accept("address_accepted", null);
        }
        if (!after.customs().equals(before.customs())) {
            note.accept("customs_filled", null);
        }
    }

    static TimelineEntry notApplied(Scan scan) {
        return new TimelineEntry(scan.at(), "scan_not_applied", scan.status().wireName(), scan.by());
    }

    static TimelineEntry of(Scan scan) {
        String detail = Stream.of(scan.note(), scan.signedBy() == null ? null : "signed by " + scan.signedBy())
                .filter(Objects::nonNull)
                .collect(joining(", "));
        String event = scan.failed() ? "delivery_failed" : scan.status().wireName();
        return new TimelineEntry(scan.at(), event, detail.isEmpty() ? null : detail, scan.by());
    }
}
