package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A shipment's {@code customs_info}, as it was sent. An item's weight and value are those of all its units. */
record Customs(JsonNode info) {

    private static final List<String> NEEDED =
            List.of("eel_pfc", "customs_signer", "contents_type", "restriction_type", "non_delivery_option");

    static Customs complete(JsonNode info) {
        var gaps = new ArrayList<JsonNode>();
        NEEDED.stream()
                .filter(name -> info.path(name).asString("").isBlank())
                .forEach(name -> gaps.add(gap(name, "is required")));
        if (!info.path("customs_certify").asBoolean(false)) {
            gaps.add(gap("customs_certify", "must be true"));
        }
        var items = info.path("customs_items");
        if (!items.isArray() || items.isEmpty()) {
            gaps.add(gap("customs_items", "is required"));
        }
        for (int i = 0; i < items.size(); i++) {
            gapsOf(items.path(i), "customs_items[" + i + "].", gaps);
        }
        if (!gaps.isEmpty()) {
            throw EasyPostErrors.of(
                    422, "PARAMETER.REQUIRED", "The customs_info is incomplete.", gaps.toArray(JsonNode[]::new));
        }
        return new Customs(info);
    }

    /** In hundredths, so that a sum of tenths is exact. */
    boolean outweighs(double ounces) {
        return Math.round(items().mapToDouble(item -> item.path("weight").asDouble(0))
                                .sum()
                        * 100)
                > Math.round(ounces * 100);
    }

    List<String> lines() {
        return items().map(item -> "%s x %s, tariff %s, from %s, %s oz, %s %s"
                        .formatted(
                                item.path("quantity").asString(),
                                item.path("description").asString(),
                                item.path("hs_tariff_number").asString(),
                                item.path("origin_country").asString(),
                                item.path("weight").asString(),
                                item.path("value").asString(),
                                item.path("currency").stringValue("USD")))
                .toList();
    }

    ObjectNode toJson(String shipmentId, Instant at) {
        var json = ShipmentJson.resource("CustomsInfo", Ids.sibling("cstinfo_", shipmentId), at)
                .put("customs_certify", true);
        Stream.concat(NEEDED.stream(), Stream.of("contents_explanation", "restriction_comments", "declaration"))
                .forEach(name -> json.set(name, info.get(name)));
        return json.set("customs_items", Json.array(items().map(item -> {
            var reply = ShipmentJson.resource("CustomsItem", Ids.sibling("cstitem_", shipmentId), at)
                    .put("quantity", item.path("quantity").asInt(0))
                    .put("weight", item.path("weight").asDouble(0))
                    .put("value", item.path("value").asString());
            Stream.of("description", "hs_tariff_number", "origin_country", "code", "currency")
                    .forEach(name -> reply.set(name, item.get(name)));
            return Json.withNulls(reply, "manufacturer", "eccn", "printed_commodity_identifier");
        })));
    }

    private Stream<JsonNode> items() {
        return info.path("customs_items").valueStream();
    }

    private static void gapsOf(JsonNode item, String path, List<JsonNode> gaps) {
        if (item.path("description").asString("").isBlank()) {
            gaps.add(gap(path + "description", "is required"));
        }
        Stream.of("quantity", "weight", "value")
                .filter(name -> item.path(name).asDouble(0) <= 0)
                .forEach(name -> gaps.add(gap(path + name, "must be greater than 0")));
        if (!item.path("hs_tariff_number").asString("").replace(".", "").matches("\\d{6,10}")) {
            gaps.add(gap(path + "hs_tariff_number", "must have 6 to 10 digits"));
        }
        if (!item.path("origin_country").asString("").matches("[A-Z]{2}")) {
            gaps.add(gap(path + "origin_country", "must be a two-letter code"));
        }
    }

    private static JsonNode gap(String field, String message) {
        return Json.object().put("field", "customs_info." + field).put("message", message);
    }
}
