package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.orders.sale.redis.SaleScripts;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One sale of a product of its own, which has 100 units, as the shop's back end sees it. */
record Stall(Shop shop, String sku, String id) {

    static Stall open(Shop shop, int quantity) {
        return open(shop, quantity, Map.of());
    }

    static Stall open(Shop shop, int quantity, Map<String, ?> changes) {
        String sku = shop.product(100);
        return new Stall(
                shop,
                sku,
                shop.api()
                        .post("/sales", request(sku, quantity, changes))
                        .expect(201)
                        .text("/id"));
    }

    static Map<String, Object> request(String sku, int quantity, Map<String, ?> changes) {
        Map<String, Object> body = new HashMap<>(Map.of(
                "sku",
                sku,
                "quantity",
                quantity,
                "unitPrice",
                "9.5",
                "currency",
                "usd",
                "perBuyerLimit",
                2,
                "startsAt",
                Instant.now().minusSeconds(60),
                "endsAt",
                Instant.now().plusSeconds(3600)));
        body.putAll(changes);
        return body;
    }

    static ObjectNode entry(String buyerId, int quantity) {
        return OrderDraft.anOrder()
                .json()
                .retain("customer", "shipTo")
                .put("buyerId", buyerId)
                .put("quantity", quantity);
    }

    String path() {
        return "/sales/" + id;
    }

    Reply enter(String buyerId) {
        return enter(buyerId, 1);
    }

    Reply enter(String buyerId, int quantity) {
        return send(entry(buyerId, quantity));
    }

    Reply send(ObjectNode entry) {
        return shop.api().withKey(TestKeys.SHOP).post(path() + "/entries", entry);
    }

    /** Enters each buyer for one unit, which they must win. */
    void admit(String... buyerIds) {
        Stream.of(buyerIds).forEach(buyerId -> enter(buyerId).expect(202));
    }

    void awaitAdmission(String buyerId) {
        Shop.eventually(() -> enter(buyerId).expect(202));
    }

    Reply entryOf(String buyerId) {
        return shop.api().get(path() + "/entries/" + Api.encode(buyerId));
    }

    /** The id of the buyer's order, once there is one. */
    String orderOf(String buyerId) {
        Shop.eventually(() -> assertThat(entryOf(buyerId).text("/status")).isEqualTo("ordered"));
        return entryOf(buyerId).text("/orderId");
    }

    Reply read() {
        return shop.api().get(path()).expect(200);
    }

    void awaitField(String pointer, Object value) {
        Shop.eventually(() -> assertThat(read().text(pointer)).as(pointer).isEqualTo(value.toString()));
    }

    List<String> winners() {
        return shop.api().getAll(path() + "/entries").stream()
                .map(entry -> entry.get("buyerId").asString())
                .toList();
    }

    Reply end() {
        return shop.api().post(path() + "/end").expect(200);
    }

    long orders() {
        return shop.db()
                .sql("select count(*) from orders where sale_id = ?::uuid")
                .param(id)
                .query(Long.class)
                .single();
    }

    long available() {
        return shop.available(sku);
    }

    String key(String name) {
        return SaleScripts.key(UUID.fromString(id), name);
    }
}
