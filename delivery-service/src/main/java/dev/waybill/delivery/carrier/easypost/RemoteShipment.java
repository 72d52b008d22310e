package dev.waybill.delivery.carrier.easypost;

import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * EasyPost's record of one booking.
 *
 * @param remarks why carriers gave no rate
 * @param addressFault why the address failed verification, if it did
 * @param postage the label, once it is sold
 */
record RemoteShipment(
        String id,
        List<Rate> rates,
        String remarks,
        @Nullable String addressFault,
        @Nullable Postage postage) {

    /** A carrier that bills on the first scan answers {@code not_applicable}: an unused label costs nothing. */
    private static final Set<String> NOT_CHARGED = Set.of("submitted", "refunded", "not_applicable");

    /** A label that was sold, and what has become of it. */
    record Postage(
            Label label,
            URI file,
            boolean refunded,
            @Nullable Tracker tracker) {

        Shipment track(Shipment shipment) {
            return tracker == null ? shipment : tracker.applyTo(shipment);
        }
    }

    static RemoteShipment of(JsonNode json) {
        return new RemoteShipment(
                json.required("id").stringValue(),
                Rate.allIn(json),
                messagesIn(json.path("messages")),
                faultOf(json.path("to_address")),
                json.hasNonNull("postage_label") ? postageOf(json) : null);
    }

    static @Nullable String faultOf(JsonNode address) {
        JsonNode check = address.at("/verifications/delivery");
        return check.path("success").booleanValue(true) ? null : messagesIn(check.path("errors"));
    }

    private static Postage postageOf(JsonNode json) {
        return new Postage(
                new Label(
                        json.requiredAt("/selected_rate/carrier").stringValue(),
                        Label.codeAsTyped(json.required("tracking_code").stringValue())),
                URI.create(json.requiredAt("/postage_label/label_url").stringValue()),
                NOT_CHARGED.contains(json.path("refund_status").stringValue("")),
                json.hasNonNull("tracker") ? Tracker.of(json.path("tracker")) : null);
    }

    private static String messagesIn(JsonNode list) {
        return CarrierText.join(
                list.values().stream().map(entry -> entry.path("message").stringValue("")));
    }
}
