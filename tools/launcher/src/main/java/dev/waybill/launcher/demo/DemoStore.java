package dev.waybill.launcher.demo;

import dev.waybill.launcher.JsonApi;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** One of the sandbox's stores, as its customers and its shopkeeper use it. The keys are the sandbox's fixed ones. */
public record DemoStore(String sandboxUrl, String kind, String key, String secret) {

    static final String NAME = "demo";
    static final String CONNECTED_AS = "demo-shop";

    public static DemoStore wooCommerce(String sandboxUrl) {
        return new DemoStore(sandboxUrl, "woocommerce", "ck_sandbox", "cs_sandbox");
    }

    public static DemoStore shopify(String sandboxUrl) {
        return new DemoStore(sandboxUrl, "shopify", "sandbox-client-id", "sandbox-client-secret");
    }

    public String url() {
        return sandboxUrl + "/" + kind + "/" + NAME;
    }

    /** Where its shopkeeper works. */
    public String controlUrl() {
        return sandboxUrl + path("");
    }

    /** A store that has had an order is left as it is. */
    void open(JsonApi sandbox, List<Map<String, Object>> firstOrders) {
        if (sandbox.get(path("/ledger")).path("orders").isEmpty()) {
            for (var product : DemoCatalogue.IN_STORES) {
                sandbox.send(
                        "POST",
                        path("/products"),
                        Map.of(
                                "sku",
                                product.sku(),
                                "name",
                                product.name(),
                                "price",
                                new BigDecimal(product.price()),
                                "weightGrams",
                                product.weightGrams()));
            }
            firstOrders.forEach(order -> place(sandbox, order));
        }
    }

    long place(JsonApi sandbox, Map<String, Object> order) {
        return sandbox.send("POST", path("/orders"), order).path("id").asLong();
    }

    void cancel(JsonApi sandbox, long id) {
        sandbox.send("POST", path("/orders/" + id + "/cancel"), Map.of());
    }

    void sendWebhooks(JsonApi sandbox, String url, String signedWith) {
        sandbox.send("PUT", path("/webhook"), Map.of("url", url, "secret", signedWith));
    }

    private String path(String rest) {
        return "/stores/" + kind + "/" + NAME + rest;
    }
}
