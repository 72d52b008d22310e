package dev.waybill.benchmarks.stores;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.demo.DemoStore;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** One of the sandbox's stores, and Waybill's connection to it. */
final class SandboxStore {

    private final DemoStore store;
    private final Api keeper;
    private final Api orders;
    private String id = "";

    private SandboxStore(Installation waybill, DemoStore store) {
        this.store = store;
        this.keeper = new Api(store.controlUrl(), "");
        this.orders = new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin"));
    }

    static SandboxStore wooCommerce(Installation waybill) {
        return new SandboxStore(waybill, DemoStore.wooCommerce(waybill.url(Part.SANDBOX)));
    }

    static SandboxStore shopify(Installation waybill, int pointsPerSecond) {
        var shop = new SandboxStore(waybill, DemoStore.shopify(waybill.url(Part.SANDBOX)));
        shop.keeper.put("/controls", Map.of("pointsPerSecond", pointsPerSecond)).expect(200);
        return shop;
    }

    void fill(int oldOrders, int products, int openOrders) {
        keeper.post("/seed", Map.of("orders", oldOrders, "products", products)).expect(200);
        for (int order = 0; order < openOrders; order++) {
            sell(Instant.now().minus(Duration.ofDays(1)));
        }
    }

    /** Returns the paid order's id in the store. */
    String sell(Instant at) {
        var order = Map.of("lines", List.of(Map.of("sku", "OLD-1", "quantity", 1)), "createdAt", at);
        return keeper.post("/orders", order).expect(200).text("/id");
    }

    /** Returns when it was started. */
    Instant connect() {
        var request = Map.of(
                "name",
                store.kind(),
                "kind",
                store.kind(),
                "url",
                store.url(),
                "key",
                store.key(),
                "secret",
                store.secret());
        id = orders.post("/stores", request).expect(201).text("/id");
        Instant now = Instant.now();
        orders.post("/stores/" + id + "/start").expect(202);
        return now;
    }

    void turnOnWebhooks() {
        String secret =
                orders.post("/stores/" + id + "/webhook-secret").expect(200).text("/secret");
        keeper.put("/webhook", Map.of("url", view().text("/webhook/url"), "secret", secret))
                .expect(200);
    }

    Reply view() {
        return orders.get("/stores/" + id).expect(200);
    }

    Reply ledger() {
        return keeper.get("/ledger").expect(200);
    }

    /** The ids, in the store, of the orders that Waybill took last. */
    List<String> newestHere(int count) {
        return orders.get("/orders?store=" + id + "&limit=" + count).expect(200).items().stream()
                .map(order -> order.at("/source/id").asString())
                .toList();
    }

    @Override
    public String toString() {
        return store.kind();
    }
}
