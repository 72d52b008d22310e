package dev.waybill.launcher.demo;

import dev.waybill.launcher.JsonApi;
import java.net.HttpURLConnection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.JsonNode;

/** Gives the demo what it begins with. It runs at each start, and adds only what is missing. */
public final class OpenShop {

    private final JsonApi orders;
    private final JsonApi delivery;
    private final JsonApi sandbox;
    private final DemoStore wooCommerce;
    private final DemoStore shopify;

    public OpenShop(JsonApi orders, JsonApi delivery, String sandboxUrl) {
        this.orders = orders;
        this.delivery = delivery;
        this.sandbox = JsonApi.ofSandbox(sandboxUrl);
        this.wooCommerce = DemoStore.wooCommerce(sandboxUrl);
        this.shopify = DemoStore.shopify(sandboxUrl);
    }

    public void run() {
        var catalogue = new DemoCatalogue(orders);
        catalogue.stock();
        catalogue.refill();
        catalogue.openSale();
        new DemoShipping(delivery).setUp();
        new DemoRound(orders, delivery).plan();

        var customers = new DemoOrders(new Random());
        shopify.open(
                sandbox,
                List.of(
                        customers.plain(),
                        customers.plain(),
                        customers.unpaid(),
                        customers.risky(),
                        customers.plain()));
        wooCommerce.open(
                sandbox,
                List.of(
                        customers.unpaid(),
                        customers.byVan(),
                        customers.byVan(),
                        customers.toWeigh(),
                        customers.toWeigh()));
        try {
            connect(wooCommerce);
        } catch (JsonApi.Refused e) {
            // A visitor's settings may forbid it, and the rest of the demo works all the same.
            if (e.status() >= HttpURLConnection.HTTP_INTERNAL_ERROR) {
                throw e;
            }
            System.out.println("The demo's store could not be connected. " + e.getMessage());
        }
    }

    /** As a person would. A store that a visitor has paused stays so, and the sandbox's port may have changed. */
    private void connect(DemoStore shop) {
        var credentials = Map.of("url", shop.url(), "key", shop.key(), "secret", shop.secret());
        JsonNode store = orders.get("/stores")
                .path("items")
                .valueStream()
                .filter(known -> known.path("url").asString().endsWith("/" + shop.kind() + "/" + DemoStore.NAME))
                .findFirst()
                .orElseGet(() -> {
                    var connection = new HashMap<>(credentials);
                    connection.putAll(Map.of("name", DemoStore.CONNECTED_AS, "kind", shop.kind()));
                    return orders.send("POST", "/stores", connection);
                });
        var path = "/stores/" + store.path("id").asString();
        if (!store.path("url").asString().equals(shop.url())) {
            orders.send("PUT", path + "/credentials", credentials);
        }
        var secret = orders.send("POST", path + "/webhook-secret", Map.of()).path("secret");
        shop.sendWebhooks(sandbox, store.at("/webhook/url").asString(), secret.asString());
        if (store.path("status").asString().equals("preview")) {
            orders.send("POST", path + "/start", Map.of());
        }
    }
}
