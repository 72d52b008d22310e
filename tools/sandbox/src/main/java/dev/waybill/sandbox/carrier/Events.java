package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.http.Callbacks;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.journal.Ids;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Signed events, for the account's webhook. */
final class Events {

    private static final int ATTEMPTS = 6;

    private final Controls controls;
    private final Callbacks callbacks;
    private final String secret;

    Events(Controls controls, Callbacks callbacks, String secret) {
        this.controls = controls;
        this.callbacks = callbacks;
        this.secret = Normalizer.normalize(secret, Normalizer.Form.NFKD);
    }

    /** Leaves out the shipment's id, which a real event may lack too. */
    void trackerUpdated(Shipment shipment) {
        var scans = shipment.soldPostage().scans();
        var tracker = TrackerJson.tracker(shipment)
                .putNull("shipment_id")
                .put("is_return", shipment.details().returning())
                .put("finalized", false);
        send(
                "tracker.updated",
                tracker.without("fees"),
                scans.size() < 2 ? "unknown" : scans.get(scans.size() - 2).status());
    }

    /** EasyPost has no event for a refund that is rejected. */
    void refundGranted(Shipment shipment) {
        var refund = ShipmentJson.resource("Refund", Ids.sibling("rfnd_", shipment.id()), Instant.now())
                .put("tracking_code", shipment.soldPostage().trackingCode())
                .putNull("confirmation_number")
                .put("status", "refunded")
                .put("carrier", shipment.soldPostage().rate().carrier())
                .put("shipment_id", shipment.id());
        send("refund.successful", refund.without("mode"), "submitted");
    }

    private void send(String description, ObjectNode result, String previousStatus) {
        controls.currentWebhookUrl().ifPresent(url -> {
            var event = ShipmentJson.resource("Event", Ids.random("evt_"), Instant.now())
                    .put("description", description)
                    .put("user_id", "user_sandbox")
                    .put("status", "pending")
                    .set("result", result)
                    .set("previous_attributes", Json.object().put("status", previousStatus));
            event.putArray("pending_urls").add(url);
            event.putArray("completed_urls");
            var body = Desk.inMode(event, controls).toString();
            var signature = "hmac-sha256-hex=" + HexFormat.of().formatHex(Callbacks.hmac("HmacSHA256", secret, body));
            var headers = Map.of("Content-Type", "application/json", "X-Hmac-Signature", signature);
            callbacks.send(new Callbacks.Callback(url, headers, body), Duration.ZERO, ATTEMPTS);
        });
    }
}
