package dev.waybill.system.upgrade;

import static dev.waybill.system.Site.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The invented shop's own program. It knows only release 1's API, and names its orders by their references. */
record Shop(Api orders, Api delivery) {

    static Map<String, Object> address(String street) {
        return Map.of(
                "name", "Zoë Example",
                "street1", street,
                "city", "Portland",
                "region", "ME",
                "postcode", "04101",
                "country", "US");
    }

    /** For one unit. */
    static Map<String, Object> draft(String reference, String sku) {
        return new HashMap<>(Map.of(
                "reference", reference,
                "customer", Map.of("name", "Zoë Example", "email", reference + "@example.com"),
                "shipTo", address("1 Main St"),
                "currency", "USD",
                "lines", List.of(Map.of("sku", sku, "quantity", 1, "unitPrice", "12.50"))));
    }

    void place(String reference, String sku) {
        place(reference, sku, Map.of());
    }

    void place(String reference, String sku, Map<String, Object> fields) {
        Map<String, Object> order = draft(reference, sku);
        order.putAll(fields);
        orders.post("/orders", order).expect(201);
    }

    Reply enter(String sale, String buyer) {
        return orders.post(
                sale + "/entries",
                Map.of(
                        "buyerId",
                        buyer,
                        "quantity",
                        1,
                        "customer",
                        Map.of("name", "Zoë Example"),
                        "shipTo",
                        address("1 Main St")));
    }

    JsonNode order(String reference) {
        return orders.get("/orders?reference=" + reference).expect(200).at("/items/0");
    }

    String idOf(String reference) {
        return order(reference).get("id").asString();
    }

    String pathOf(String reference) {
        return "/orders/" + idOf(reference);
    }

    void scan(String reference, String status) {
        String shipment = order(reference).at("/shipment/id").asString();
        delivery.post("/shipments/" + shipment + "/scans", Map.of("status", status, "note", "At the gate"))
                .expect(200);
    }

    /** The state is the order's status and its shipment's, as in {@code "accepted, labelled"}. */
    void await(String state, String... references) {
        for (String reference : references) {
            eventually()
                    .untilAsserted(() ->
                            assertThat(stateOf(order(reference))).as(reference).isEqualTo(state));
        }
    }

    static String stateOf(JsonNode order) {
        return order.path("status").asString("absent") + ", "
                + order.at("/shipment/status").asString("none");
    }

    static void pause(Api service, boolean paused, String... queues) {
        for (String queue : queues) {
            service.put("/queues/" + queue, Map.of("paused", paused)).expect(200);
        }
    }
}
