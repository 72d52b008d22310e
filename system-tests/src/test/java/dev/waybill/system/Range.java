package dev.waybill.system;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Reply;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One scenario's product and its orders, each for one unit. Their references tell them from other scenarios'. */
public final class Range {

    public static final int STOCK = 1_000_000;

    private final Site site;
    private final String sku = "r" + UUID.randomUUID().toString().substring(0, 8);
    private final AtomicInteger drafted = new AtomicInteger();

    Range(Site site) {
        this.site = site;
        site.orders()
                .put("/products/" + sku, Map.of("name", "Mug", "weightGrams", 350, "onHand", STOCK))
                .expect(200);
    }

    public String sku() {
        return sku;
    }

    /** The body of a new order, which the caller may change. */
    public Map<String, Object> draft() {
        return new HashMap<>(Map.of(
                "reference", sku + "-" + drafted.incrementAndGet(),
                "customer", Map.of("name", "Ada Example"),
                "shipTo",
                        Map.of(
                                "name",
                                "Ada Example",
                                "street1",
                                "1 Main St",
                                "city",
                                "Portland",
                                "region",
                                "ME",
                                "postcode",
                                "04101",
                                "country",
                                "US"),
                "currency", "USD",
                "lines", List.of(Map.of("sku", sku, "quantity", 1, "unitPrice", "12.50"))));
    }

    /** Places them as one batch, and returns their ids. */
    public List<String> place(int count) {
        var drafts = Stream.generate(this::draft).limit(count).toList();
        List<JsonNode> results = site.orders()
                .post("/orders/batch", Map.of("orders", drafts))
                .expect(200)
                .items();
        assertThat(results)
                .allSatisfy(result -> assertThat(result.get("status").asInt())
                        .as("%s", result)
                        .isEqualTo(201));
        return results.stream().map(result -> result.at("/order/id").asString()).toList();
    }

    public List<JsonNode> orders() {
        return site.orders().getAll("/orders?q=" + sku);
    }

    public List<JsonNode> shipments() {
        return site.delivery().getAll("/shipments").stream()
                .filter(shipment -> shipment.path("reference").asString("").startsWith(sku))
                .toList();
    }

    /** Returns the orders once all are labelled. */
    public List<JsonNode> awaitLabels() {
        return Site.eventually()
                .until(
                        this::orders,
                        orders ->
                                orders.stream().allMatch(order -> stateOf(order).equals("accepted, labelled")));
    }

    /**
     * Waits until there are exactly these orders, in these states, such as {@code "accepted, labelled"} for an order
     * and its shipment. Each must then have one shipment, on which both services agree, and nothing may be parked.
     */
    public void awaitExactly(Map<String, String> statesById) {
        Site.eventually().ignoreExceptionsInstanceOf(UncheckedIOException.class).untilAsserted(() -> {
            Set<Map.Entry<String, String>> actual = orders().stream()
                    .collect(toMap(Range::idOf, Range::stateOf))
                    .entrySet();
            assertThat(actual.stream()
                            .filter(order -> !statesById.entrySet().contains(order))
                            .limit(10))
                    .as("orders that are not as expected")
                    .isEmpty();
            assertThat(actual.size()).as("orders").isEqualTo(statesById.size());
        });
        List<String> known = orders().stream()
                .map(order -> summaryOf(idOf(order), order.get("shipment")))
                .sorted()
                .toList();
        List<String> made = shipments().stream()
                .map(it -> summaryOf(it.get("orderId").asString(), it))
                .sorted()
                .toList();
        assertThat(made).isEqualTo(known);
        assertThat(site.orders().getAll("/messages/parked")).isEmpty();
        assertThat(site.delivery().getAll("/messages/parked")).isEmpty();
    }

    /** Units that are reserved, and units that have left the shop. */
    public void assertStock(int reserved, int gone) {
        Reply product = site.orders().get("/products/" + sku).expect(200);
        assertThat(product.number("/reserved")).as("reserved").isEqualTo(reserved);
        assertThat(STOCK - product.number("/onHand")).as("gone").isEqualTo(gone);
    }

    /** The same state for each id, in a map that the caller may add to. */
    public static Map<String, String> all(Collection<String> ids, String state) {
        return new HashMap<>(ids.stream().collect(toMap(id -> id, id -> state)));
    }

    private static String idOf(JsonNode order) {
        return order.get("id").asString();
    }

    private static String stateOf(JsonNode order) {
        return order.get("status").asString() + ", "
                + order.at("/shipment/status").asString("none");
    }

    private static String summaryOf(String orderId, JsonNode shipment) {
        return orderId + " " + shipment.get("id") + " " + shipment.get("status") + " " + shipment.get("trackingCode");
    }
}
