package dev.waybill.delivery.carrier.easypost.api;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * All that EasyPost knows of a parcel's way.
 *
 * @param reference EasyPost's id of the shipment, where it tells
 * @param scans oldest first, and only those that show the parcel in the carrier's hands
 */
public record Tracker(String trackingCode, @Nullable String reference, List<Scan> scans) {

    /** A tracker that ends so is a failed delivery if its parcel has left, and otherwise only a label that was not used. */
    private static final Set<String> BROKEN_OFF = Set.of("cancelled", "error");

    public static Tracker of(JsonNode json) {
        String code = Label.codeAsTyped(
                CarrierText.clean(json.required("tracking_code").stringValue()));
        List<JsonNode> details = new ArrayList<>(json.path("tracking_details").values());
        if (details.stream().noneMatch(detail -> statusOf(detail).equals(statusOf(json)))) {
            details.add(json);
        }
        details.removeIf(detail -> timeOf(detail).isEmpty());
        details.sort(Comparator.comparing(detail -> timeOf(detail).orElseThrow()));

        List<Scan> scans = new ArrayList<>();
        for (JsonNode detail : details) {
            String status = statusOf(detail);
            boolean failed = status.equals("failure") || (BROKEN_OFF.contains(status) && !scans.isEmpty());
            ShipmentStatus place = failed ? ShipmentStatus.IN_TRANSIT : placeOf(status);
            if (place != null) {
                String note = CarrierText.orNull(detail.path("message").stringValue(null));
                String signedBy = place == ShipmentStatus.DELIVERED
                        ? CarrierText.orNull(json.path("signed_by").stringValue(null))
                        : null;
                scans.add(new Scan(place, timeOf(detail).orElseThrow(), code, note, signedBy, null, failed));
            }
        }
        return new Tracker(code, json.path("shipment_id").stringValue(null), List.copyOf(scans));
    }

    /** A shipment knows the scans that it has had, so a tracker can be applied late, or any number of times. */
    public Shipment applyTo(Shipment shipment) {
        boolean recycledCode =
                reference != null && trackingCode.equals(shipment.trackingCode()) && !shipment.hasBooking(reference);
        Shipment tracked = shipment;
        for (Scan scan : recycledCode ? List.<Scan>of() : scans) {
            tracked = tracked.scanned(scan);
        }
        return tracked;
    }

    private static @Nullable ShipmentStatus placeOf(String status) {
        return switch (status) {
            case "in_transit", "available_for_pickup" -> ShipmentStatus.IN_TRANSIT;
            case "out_for_delivery" -> ShipmentStatus.OUT_FOR_DELIVERY;
            case "delivered" -> ShipmentStatus.DELIVERED;
            case "return_to_sender" -> ShipmentStatus.RETURNING;
            default -> null;
        };
    }

    private static String statusOf(JsonNode detail) {
        return detail.path("status").stringValue("unknown");
    }

    private static Optional<Instant> timeOf(JsonNode detail) {
        try {
            String time = detail.path(detail.has("datetime") ? "datetime" : "updated_at")
                    .stringValue("");
            return Optional.of(OffsetDateTime.parse(time).toInstant());
        } catch (DateTimeParseException untimed) {
            return Optional.empty();
        }
    }
}
