package dev.waybill.dashboard.packing;

import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.bench.LabelChoice;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Fingerprint;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;

/** How far one parcel is on the way to its label, and what a person can do about it. */
public record Labelling(ShipmentView shipment) {

    static Labelling read(Service delivery, UUID id) {
        return new Labelling(delivery.get(Route.to("/shipments/{id}", id), ShipmentView.class));
    }

    public String name() {
        return Show.parcelName(shipment);
    }

    public String path() {
        return "/packing/" + shipment.id();
    }

    /** Names the tracking code, so that a label which has replaced the one on the page is not printed unseen. */
    public String label(String format) {
        return label(shipment.id(), shipment.trackingCode(), format);
    }

    public static String label(UUID id, @Nullable String trackingCode, String format) {
        return UriComponentsBuilder.fromPath("/shipments/{id}/label")
                .queryParam("format", format)
                .queryParam("trackingCode", "{code}")
                .encode()
                .buildAndExpand(id, trackingCode)
                .toUriString();
    }

    /** Stands for the label that is shown, in a form that prints it. */
    public String choice() {
        return shipment.id() + " " + shipment.trackingCode();
    }

    public static LabelChoice chosen(String choice) {
        String[] parts = choice.split(" ", 2);
        try {
            return new LabelChoice(UUID.fromString(parts[0]), parts.length > 1 ? parts[1] : null);
        } catch (IllegalArgumentException garbled) {
            throw Refused.because("The choice of labels cannot be read.");
        }
    }

    /** Whether fetching its label is printing it. A return's is the customer's to print. */
    public boolean isPrintedHere() {
        return shipment.kind() != ShipmentKind.RETURN;
    }

    public boolean allows(String action) {
        return shipment.allows(WireName.parse(Action.class, action));
    }

    /** Whether the action is allowed, and is a remedy for what the parcel needs attention for. */
    public boolean helps(String action) {
        Cause cause = shipment.attentionCause();
        return cause != null && cause.remedies().contains(WireName.parse(Action.class, action)) && allows(action);
    }

    /** Whether the delivery service is working on its label. It goes on through a fault of the carrier's account. */
    public boolean underWay() {
        Cause cause = shipment.attentionCause();
        boolean stopped = cause != null && (cause.kind() == Cause.Kind.SETBACK || cause.kind() == Cause.Kind.DOUBT);
        return !stopped && (shipment.status() == ShipmentStatus.BOOKING || shipment.status() == ShipmentStatus.VOIDING);
    }

    public String headline() {
        Cause cause = shipment.attentionCause();
        if (cause != null && !underWay() && !allows("print")) {
            return cause.title() + ".";
        }
        return switch (shipment.status()) {
            case PENDING -> "The parcel waits, and gets no label yet.";
            case PACKING -> "The parcel waits to be packed.";
            case BOOKING -> "The label is being made.";
            case VOIDING -> "The old label is being voided.";
            case LABELLED -> "The label is ready.";
            case VOIDED -> "The parcel is cancelled.";
            default -> "The parcel has left.";
        };
    }

    public String tone() {
        if (shipment.attention() != null) {
            return underWay() || allows("print") ? "warn" : "bad";
        }
        return switch (shipment.status()) {
            case BOOKING, VOIDING -> "busy";
            case LABELLED -> "good";
            case VOIDED -> "bad";
            default -> "off";
        };
    }

    /** Such as "540 g in Small". */
    public String packed() {
        if (shipment.packedAt() == null) {
            return "Not yet";
        }
        return Show.number(shipment.weightGrams()) + " g" + (shipment.box() == null ? "" : " in " + shipment.box());
    }

    /** A weight holds only for the contents that were shown, and must not undo another packer's unseen. */
    public String packingVersion() {
        return Fingerprint.of(shipment.items(), shipment.shipTo(), shipment.packedAt());
    }

    public String methodVersion() {
        return Fingerprint.of(shipment.method());
    }

    public String addressVersion() {
        return Fingerprint.of(shipment.shipTo(), shipment.suggestedAddress());
    }
}
