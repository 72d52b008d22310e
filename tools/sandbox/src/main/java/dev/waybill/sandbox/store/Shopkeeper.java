package dev.waybill.sandbox.store;

import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Faults;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.control.PlannedFault;
import dev.waybill.sandbox.http.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Works one store through its control routes, so the sandbox may be in any process. What the store cannot do is thrown
 * as an {@link IllegalArgumentException}.
 *
 * @param kind as Waybill's API names it
 */
public record Shopkeeper(String sandboxUrl, String kind, String name, String key, String secret) {

    public static final String CONSUMER_KEY = "ck_sandbox";
    public static final String CONSUMER_SECRET = "cs_sandbox";
    public static final String CLIENT_ID = "sandbox-client-id";
    public static final String CLIENT_SECRET = "sandbox-client-secret";

    /** The token of a Shopify app from before 2026, which never expires. */
    public static final String LASTING_TOKEN = "shpat_sandbox";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Shopkeeper wooCommerce(String sandboxUrl, String name) {
        return new Shopkeeper(sandboxUrl, "woocommerce", name, CONSUMER_KEY, CONSUMER_SECRET);
    }

    public static Shopkeeper shopify(String sandboxUrl, String name) {
        return new Shopkeeper(sandboxUrl, "shopify", name, CLIENT_ID, CLIENT_SECRET);
    }

    /** The address to connect. */
    public String url() {
        return sandboxUrl + "/" + kind + "/" + name;
    }

    /** Returns the id of the product, or of the variant. */
    public long add(NewProduct product) {
        return call("POST", "/products", product).path("id").asLong();
    }

    public void deleteProduct(long id) {
        call("DELETE", "/products/" + id, Map.of());
    }

    /** Returns the order's id, which is also its number unless it was given one. */
    public long place(NewOrder order) {
        return call("POST", "/orders", order).path("id").asLong();
    }

    public void pay(long id) {
        change(id, "pay");
    }

    public void hold(long id) {
        change(id, "hold");
    }

    /** Ends a hold, or brings back an order that was cancelled or trashed. */
    public void release(long id) {
        change(id, "release");
    }

    /** Shopify's fraud analysis now says to cancel it. */
    public void suspect(long id) {
        change(id, "suspect");
    }

    public void cancel(long id) {
        change(id, "cancel");
    }

    /** Shopify has no trash, and deletes the order. */
    public void trash(long id) {
        change(id, "trash");
    }

    public void delete(long id) {
        change(id, "delete");
    }

    public void readdress(long id, Recipient recipient) {
        call("POST", "/orders/" + id + "/readdress", recipient);
    }

    /** Sets the quantity of each product that is named: 0 removes its line, and a new product adds one. */
    public void edit(long id, Units... lines) {
        change(id, "edit", lines);
    }

    /** Refunds some units, or with none named the whole order. */
    public void refund(long id, Units... lines) {
        change(id, "refund", lines);
    }

    /** Ships some units without the app, or with none named all that remain. WooCommerce shows only the latter. */
    public void fulfil(long id, Units... lines) {
        change(id, "fulfil", lines);
    }

    /** Gives the store a past of completed orders, and of products from {@code OLD-1} on. */
    public void seed(int orders, int products) {
        call("POST", "/seed", new ShopkeeperRoutes.Seed(orders, products));
    }

    public void webhook(String url, String secret) {
        call("PUT", "/webhook", new Webhook(url, secret));
    }

    /** For this store alone, on top of the sandbox's. {@code dropCallback} loses its webhooks. */
    public void faults(Faults faults) {
        call("PUT", "/faults", faults);
    }

    public void failNext(Operation operation, Fault fault, int count) {
        call("POST", "/faults/next", new PlannedFault(operation, fault, count));
    }

    public void mishap(Mishap mishap) {
        set(Map.of("mishap", mishap));
    }

    /** Spoils only the replies that hold a text, such as one customer's name. */
    public void mishap(Mishap mishap, String onlyRepliesWith) {
        set(Map.of("mishap", mishap, "onlyRepliesWith", onlyRepliesWith));
    }

    public void tokensLast(Duration time) {
        set(Map.of("tokenSeconds", time.toSeconds()));
    }

    /** Shopify's standard plan has 100, which reads a few orders a second. */
    public void pointsPerSecond(int points) {
        set(Map.of("pointsPerSecond", points));
    }

    public void lag(Duration lag) {
        set(Map.of("lagMs", lag.toMillis()));
    }

    public void scopes(String... scopes) {
        set(Map.of("scopes", scopes));
    }

    public StoreLedger.Order order(long id) {
        return Json.MAPPER.treeToValue(call("GET", "/orders/" + id, Map.of()), StoreLedger.Order.class);
    }

    public StoreLedger ledger() {
        return Json.MAPPER.treeToValue(call("GET", "/ledger", Map.of()), StoreLedger.class);
    }

    private void change(long id, String action, Units... lines) {
        call("POST", "/orders/" + id + "/" + action, Map.of("lines", lines));
    }

    private void set(Map<String, Object> conditions) {
        call("PUT", "/controls", conditions);
    }

    private JsonNode call(String method, String path, Object body) {
        var request = HttpRequest.newBuilder(URI.create(sandboxUrl + "/stores/" + kind + "/" + name + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body)))
                .timeout(Duration.ofMinutes(1))
                .build();
        var response =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray()).join();
        var json = Json.MAPPER.readTree(response.body());
        if (response.statusCode() != 200) {
            throw new IllegalArgumentException(json.path("detail").asString());
        }
        return json;
    }
}
