package dev.waybill.delivery.manifest;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.label.Manifest;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.problem.Refusal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Hands out a carrier's sheet, or draws one. A drawn sheet is not stored, so it never outlasts a customer's erasure. */
@Service
class PrintManifests {

    private final Manifests manifests;
    private final Shipments shipments;
    private final Setups setups;
    private final LabelPrinter printer;

    PrintManifests(Manifests manifests, Shipments shipments, Setups setups, LabelPrinter printer) {
        this.manifests = manifests;
        this.shipments = shipments;
        this.setups = setups;
        this.printer = printer;
    }

    byte[] pdf(UUID id) {
        ManifestView manifest = manifests.get(id);
        return switch (manifest.status()) {
            case MAKING -> throw Refusal.conflict("not_ready", "The carrier is still making this manifest.");
            case FAILED -> throw Refusal.conflict("not_ready", requireNonNull(manifest.note()));
            case READY -> manifests.fileOf(id).orElseGet(() -> draw(manifest));
        };
    }

    /** Without the labels that were voided since. */
    private byte[] draw(ManifestView manifest) {
        List<Manifest.Parcel> parcels = new ArrayList<>();
        ByteBudget.inParts(
                manifests.labelsOf(manifest.id()).stream()
                        .filter(ListedLabel::live)
                        .map(ListedLabel::shipmentId)
                        .toList(),
                part -> shipments.findAll(part).stream()
                        .filter(shipment -> shipment.label() != null)
                        .sorted(Comparator.comparing(Shipment::id))
                        .forEach(shipment -> parcels.add(parcelOf(shipment))));
        String number = manifest.id().toString();
        return printer.manifest(new Manifest(
                        number.substring(number.length() - 8),
                        LocalDate.ofInstant(manifest.createdAt(), ZoneId.systemDefault()),
                        manifest.carrier().equals(Label.OWN_FLEET) ? "Own fleet" : manifest.carrier(),
                        setups.current().sender(),
                        parcels))
                .content();
    }

    private static Manifest.Parcel parcelOf(Shipment shipment) {
        Money collect = shipment.consignment().contents().collect();
        return new Manifest.Parcel(
                requireNonNull(shipment.trackingCode()),
                shipment.consignment().title(),
                requireNonNull(shipment.booking()).shipTo(),
                shipment.weightGrams(),
                collect == null ? null : collect.text());
    }
}
