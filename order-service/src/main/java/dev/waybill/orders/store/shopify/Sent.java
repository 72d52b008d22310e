package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.optional;
import static dev.waybill.orders.store.shopify.ShopifyJson.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A fulfillment that was made, by anyone.
 *
 * @param id as Shopify spells it
 * @param stands false once it was cancelled
 * @param units by the id of their line
 */
record Sent(String id, boolean stands, List<Tracking> tracking, Map<String, Integer> units) {

    private static final Set<String> FAILED = Set.of("ERROR", "FAILURE");

    record Tracking(String company, String number, @Nullable String url) {}

    static List<Sent> of(JsonNode order) {
        return ShopifyJson.list(order, "fulfillments").stream()
                .filter(fulfillment -> !FAILED.contains(text(fulfillment, "status")))
                .map(Sent::read)
                .toList();
    }

    Set<String> codes() {
        return tracking.stream().map(Tracking::number).collect(Collectors.toSet());
    }

    static Map<String, Integer> unitsOf(Stream<Sent> all) {
        return all.flatMap(sent -> sent.units().entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum, HashMap::new));
    }

    private static Sent read(JsonNode fulfillment) {
        return new Sent(
                text(fulfillment, "id"),
                !ShopifyJson.required(fulfillment, "status").equals("CANCELLED"),
                ShopifyJson.list(fulfillment, "trackingInfo").stream()
                        .map(info -> new Tracking(text(info, "company"), text(info, "number"), optional(info, "url")))
                        .filter(tracking -> !tracking.number().isEmpty())
                        .toList(),
                ShopifyJson.nodes(fulfillment, "fulfillmentLineItems").stream()
                        .filter(item -> item.hasNonNull("quantity"))
                        .collect(Collectors.toMap(
                                item -> ShopifyJson.idOf(item.path("lineItem")),
                                item -> ShopifyJson.count(item, "quantity"),
                                Integer::sum)));
    }
}
