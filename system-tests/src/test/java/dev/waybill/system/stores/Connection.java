package dev.waybill.system.stores;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A new store in the sandbox, and Waybill's connection to it. */
record Connection(Api orders, Shopkeeper shop, String id) {

    /** One of each kind, empty. Shopify's is on a plan that allows more than a few orders a second. */
    static List<Shopkeeper> newShops(Site site) {
        String sandbox = site.installation().url(Part.SANDBOX);
        String name = UUID.randomUUID().toString().substring(0, 8);
        var shopify = Shopkeeper.shopify(sandbox, name);
        shopify.pointsPerSecond(100_000);
        return List.of(Shopkeeper.wooCommerce(sandbox, name), shopify);
    }

    /** Two order services with the default heap, which look at their stores more often than a shop's would. */
    static Site site() {
        return Site.shared(
                "stores",
                () -> Installation.builder()
                        .transport(Transport.QUEUE_TABLE)
                        .with(Part.SANDBOX)
                        .instances(Part.ORDER_SERVICE, 2)
                        .set(Part.DELIVERY_SERVICE, "waybill.carrier", "own-fleet")
                        .set(Part.ORDER_SERVICE, "waybill.stores.poll-every", "1s")
                        .set(Part.ORDER_SERVICE, "waybill.stores.overlap", "10s")
                        .set(Part.ORDER_SERVICE, "waybill.stores.timeout", "10s")
                        .set(Part.ORDER_SERVICE, "waybill.stores.sweep-every", Scale.of("10s", "3m"))
                        .set(Part.ORDER_SERVICE, "waybill.stores.write-again-after", "1s")
                        .set(Part.ORDER_SERVICE, "waybill.stores.writes-per-second", 200));
    }

    static Connection to(Shopkeeper shop, Site site) {
        var store = Map.of(
                "name", shop.kind() + "-" + shop.name(),
                "kind", shop.kind(),
                "url", shop.url(),
                "key", shop.key(),
                "secret", shop.secret());
        return new Connection(
                site.orders(),
                shop,
                site.orders().post("/stores", store).expect(201).text("/id"));
    }

    String path() {
        return "/stores/" + id;
    }

    Connection start() {
        orders.post(path() + "/start").expect(202);
        return this;
    }

    void sync() {
        orders.post(path() + "/sync").expect(202);
    }

    void turnOnWebhooks() {
        String secret = "shared-with-" + id;
        orders.post(path() + "/webhook-secret", Map.of("secret", secret)).expect(200);
        shop.webhook(read().text("/webhook/url"), secret);
    }

    /** Returns when the first reading has ended, and a poll after it. */
    void awaitFirstPoll() {
        Site.eventually().until(() -> {
            Reply store = read();
            return store.at("/progress/done").asBoolean(false)
                    && !store.text("/lastPollAt").isEmpty()
                    && store.number("/progress/ordersToRead") == 0;
        });
    }

    /** So that its polls and sweeps take nothing from the next scenario. */
    void remove() {
        orders.delete(path()).expect(204);
    }

    Reply read() {
        return orders.get(path()).expect(200);
    }

    List<JsonNode> placed() {
        return orders.getAll("/orders?store=" + id);
    }

    List<JsonNode> problems() {
        return orders.getAll(path() + "/problems");
    }
}
