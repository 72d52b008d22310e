package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.journal.Ids;
import tools.jackson.databind.node.ObjectNode;

/** Trackers, as EasyPost writes them. */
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
                .put(
                        "signed_by",
                        signed ? shipment.details().destination().fields().get("name") : null)
                .put("shipment_id", shipment.id())
                .put("carrier", postage.rate().carrier())
                .put("public_url", "https://track.example.com/" + id)
                .set(
                        "tracking_details",
                        Json.array(postage.scans().stream()
                                .map(scan -> detail(scan, postage.rate().carrier()))));
        json.putArray("fees");
        return Json.withNulls(json, "weight", "est_delivery_date", "carrier_detail");
    }

    private static ObjectNode detail(Postage.Scan scan, String carrier) {
        var location =
                Json.withNulls(Json.object().put("object", "TrackingLocation"), "city", "state", "country", "zip");
        return Json.object()
                .put("object", "TrackingDetail")
                .put("message", message(scan.status()))
                .put("description", "")
                .put("status", scan.status())
                .put("status_detail", "status_update")
                .put("datetime", ShipmentJson.time(scan.at()))
                .put("source", carrier)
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
