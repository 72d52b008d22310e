package dev.waybill.drill;

import dev.waybill.drill.check.Findings;
import dev.waybill.drill.stage.Stage;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.demo.DemoStore;
import dev.waybill.testkit.Api;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One of the sandbox's stores, which Waybill follows. */
record Storefront(DemoStore store, Api keeper) {
    /** A store sells whatever Waybill has in stock, so it has only what never runs out. */
    static final List<String> SKUS = List.of("MUG", "TEA");

    static List<Storefront> openBoth(Stage stage) {
        String sandbox = stage.installation().url(Part.SANDBOX);
        return Stream.of(DemoStore.wooCommerce(sandbox), DemoStore.shopify(sandbox))
                .map(store ->
                        new Storefront(store, new Api(store.controlUrl(), "").withoutKey()).openedTo(stage.orders(0)))
                .toList();
    }

    List<Findings.Sale> sales() {
        return keeper.get("/ledger")
                .expect(200)
                .at("/orders")
                .valueStream()
                .map(this::sale)
                .toList();
    }

    /** Takes the reference of an order in Waybill, and passes over one that is not this store's. */
    void fulfilByHand(String reference) {
        String prefix = store.kind() + "/";
        if (reference.startsWith(prefix)) {
            keeper.post("/orders/" + reference.substring(prefix.length()).replace("#", "") + "/fulfil");
        }
    }

    private Storefront openedTo(Api orders) {
        SKUS.forEach(
                sku -> keeper.post("/products", Map.of("sku", sku, "name", sku, "price", "9.50", "weightGrams", 300))
                        .expect(200));
        var connection = Map.of(
                "name", store.kind(),
                "kind", store.kind(),
                "url", store.url(),
                "key", store.key(),
                "secret", store.secret());
        orders.post("/stores/" + orders.post("/stores", connection).expect(201).text("/id") + "/start")
                .expect(202);
        return this;
    }

    private Findings.Sale sale(JsonNode order) {
        return new Findings.Sale(
                store.kind() + " " + order.path("id").asString(),
                order.path("status").asString().equals("cancelled")
                        || (order.path("fulfilled").asBoolean()
                                && order.path("completions").asLong() == 0),
                Stream.concat(
                                order.path("notes").valueStream(),
                                order.path("fulfillments").valueStream().map(sent -> sent.at("/tracking/0/number")))
                        .map(JsonNode::asString)
                        .toList(),
                order.path("completions").asLong());
    }
}
