package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import tools.jackson.databind.node.ObjectNode;

/** Trackers and their events, as EasyPost writes them. */
final class TrackerJson {

    private TrackerJson() {}

    static ObjectNode tracker(Shipment shipment) {
        var postage = shipment.soldPostage();
        var id = Ids.sibling("trk_", shipment.id());
        var signed =
                postage.status().equals("delivered") && shipment.details().to().fate() == Fate.ARRIVES;
        var json = ShipmentJson.resource("Tracker", id, postage.at())
                .put("updated_at", ShipmentJson.time(postage.lastScan().at()))
                .put("tracking_code", postage.trackingCode())
                .put("status", postage.status())
                .put("status_detail", "status_update")
                .put("signed_by", signed ? shipment.details().to().fields().get("name") : null)
                .put("shipment_id", shipment.id())
                .put("carrier", ShipmentJson.CARRIER)
                .put("public_url", "https://track.example.com/" + id)
                .set("tracking_details", Json.array(postage.scans().stream().map(TrackerJson::detail)));
        json.putArray("fees");
        return Json.withNulls(json, "weight", "est_delivery_date", "carrier_detail");
    }

    /** Leaves out the shipment's id, which a real event may lack too. */
    static ObjectNode event(Shipment shipment, String url) {
        var scans = shipment.soldPostage().scans();
        var result =
                tracker(shipment).putNull("shipment_id").put("is_return", false).put("finalized", false);
        var json = ShipmentJson.resource("Event", Ids.random("evt_"), Instant.now())
                .put("description", "tracker.updated")
                .put("user_id", "user_sandbox")
                .put("status", "pending")
                .set("result", result.without("fees"));
        json.putObject("previous_attributes")
                .put(
                        "status",
                        scans.size() < 2
                                ? "unknown"
                                : scans.get(scans.size() - 2).status());
        json.putArray("pending_urls").add(url);
        json.putArray("completed_urls");
        return json;
    }

    private static ObjectNode detail(Postage.Scan scan) {
        var location =
                Json.withNulls(Json.object().put("object", "TrackingLocation"), "city", "state", "country", "zip");
        return Json.object()
                .put("object", "TrackingDetail")
                .put("message", message(scan.status()))
                .put("description", "")
                .put("status", scan.status())
                .put("status_detail", "status_update")
                .put("datetime", ShipmentJson.time(scan.at()))
                .put("source", ShipmentJson.CARRIER)
                .put("carrier_code", "")
                .putNull("est_delivery_date")
                .set("tracking_location", location);
    }

    private static String message(String status) {
        return switch (status) {
            case "pre_transit" -> "Label created";
            case "failure" -> "No access to the address";
            default ->
                Character.toUpperCase(status.charAt(0)) + status.substring(1).replace('_', ' ');
        };
    }
}
