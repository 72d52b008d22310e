package dev.waybill.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What release 1 answered just before it was stopped.
 *
 * @param orders the order service's replies, by path
 * @param delivery the delivery service's
 * @param labels the SHA-256 of each bought label, by path
 * @param keyedReply the reply to the order that was sent with an {@code Idempotency-Key}
 */
record Answers(
        Map<String, JsonNode> orders,
        Map<String, JsonNode> delivery,
        Map<String, String> labels,
        JsonNode keyedReply,
        String webhookSecret) {

    /** The changelog tells of each, and {@link UpgradedShop} checks what it has become. */
    private static final Set<String> CHANGED_ON_PURPOSE = Set.of("/products/POSTER /reserved");

    private static final Set<String> OPEN =
            Set.of("pending", "booking", "labelled", "voiding", "in_transit", "out_for_delivery", "returning");

    /** Leaves out the orders for {@link InventedShop#MOVING}, which change as soon as a service starts. */
    static Answers of(Shop shop, JsonNode keyedReply, String webhookSecret) {
        var answers = new Answers(new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), keyedReply, webhookSecret);
        for (JsonNode order : shop.orders().getAll("/orders")) {
            if (!order.at("/lines/0/sku").asString().equals(InventedShop.MOVING)) {
                answers.addOrder(shop, order);
            }
        }
        answers.addTheRest(shop);
        return answers;
    }

    private void addOrder(Shop shop, JsonNode order) {
        String path = "/orders/" + order.get("id").asString();
        note(orders, shop.orders(), path, path + "/timeline");
        if (order.hasNonNull("shipment")) {
            String shipment = "/shipments/" + order.at("/shipment/id").asString();
            note(delivery, shop.delivery(), shipment, shipment + "/timeline");
            if (Shop.stateOf(order).equals("accepted, labelled")
                    && !order.path("reference").asString("").startsWith("van-")) {
                labels.put(shipment + "/label", digestOf(shop, shipment + "/label"));
            }
        }
    }

    private void addTheRest(Shop shop) {
        Api service = shop.orders();
        note(orders, service, "/products/MUG", "/products/POSTER", "/products/TEAPOT", "/audit?limit=500");
        note(orders, service, "/sms/messages", "/sms/templates", "/sms/opt-outs", "/sms/campaigns");
        note(orders, service, "/sales", "/webhooks", "/imports", "/messages/parked", "/orders?q=texted@example");
        noteEach(service, "/sales", "/entries");
        noteEach(service, "/webhooks", "/deliveries");
        noteEach(service, "/imports", "/problems");
        note(delivery, shop.delivery(), "/queues/invoices/jobs", "/messages/parked", "/attention", "/audit?limit=500");
        // These are moved forward when a stored installation is opened.
        orders.get("/imports")
                .get("items")
                .forEach(item -> ((ObjectNode) item).remove(List.of("createdAt", "finishedAt")));
    }

    private void noteEach(Api service, String list, String part) {
        orders.get(list)
                .get("items")
                .forEach(item ->
                        note(orders, service, list + "/" + item.get("id").asString() + part));
    }

    private static void note(Map<String, JsonNode> replies, Api service, String... paths) {
        for (String path : paths) {
            replies.put(path, service.get(path).expect(200).json());
        }
    }

    /**
     * What they become once a new order service has asked about the open parcels, to learn which are printed and
     * where their customers' pages are. The answers give those orders a new version, and make up for the parked report
     * that one mug has left.
     */
    Answers afterAskingAboutOpenParcels(String orderThatLeft) {
        var expected = new TreeMap<String, JsonNode>();
        orders.forEach((path, reply) -> {
            var copy = (ObjectNode) reply.deepCopy();
            if (OPEN.contains(copy.at("/shipment/status").asString(""))) {
                copy.remove("version");
            }
            expected.put(path, copy);
        });
        ((ObjectNode) expected.get(orderThatLeft))
                .put("status", "shipped")
                .withObject("/shipment")
                .put("status", "in_transit");
        expected.get(orderThatLeft + "/timeline")
                .withArray("/items")
                .addObject()
                .put("event", "shipped");
        var mugs = (ObjectNode) expected.get("/products/MUG");
        List.of("onHand", "reserved")
                .forEach(count -> mugs.put(count, mugs.get(count).intValue() - 1));
        return new Answers(expected, delivery, labels, keyedReply, webhookSecret);
    }

    /** The id of the only item of one of the order service's lists. */
    String only(String list) {
        return orders.get(list).at("/items/0/id").asString();
    }

    /** A reply may have gained fields, and a record may allow more actions. Nothing else may differ. */
    void assertStillGivenBy(Shop shop) {
        var differences = new ArrayList<String>();
        orders.forEach((path, then) ->
                compare(path + " ", then, shop.orders().get(path).json(), differences));
        delivery.forEach((path, then) ->
                compare(path + " ", then, shop.delivery().get(path).json(), differences));
        assertThat(differences).isEmpty();
        assertThat(labels)
                .isNotEmpty()
                .allSatisfy((path, digest) ->
                        assertThat(digestOf(shop, path)).as(path).isEqualTo(digest));
    }

    static List<String> differences(JsonNode then, JsonNode now) {
        var differences = new ArrayList<String>();
        compare("", then, now, differences);
        return differences;
    }

    private static void compare(String where, JsonNode then, JsonNode now, List<String> differences) {
        if (then.isObject() && now.isObject()) {
            then.forEachEntry((name, value) -> compare(where + "/" + name, value, now.path(name), differences));
        } else if (where.endsWith("/actions") && now.values().containsAll(then.values())) {
            return;
        } else if (then.isArray() && now.isArray() && then.size() == now.size()) {
            for (int i = 0; i < then.size(); i++) {
                compare(where + "/" + i, then.get(i), now.get(i), differences);
            }
        } else if (!then.equals(now) && !CHANGED_ON_PURPOSE.contains(where)) {
            differences.add("%s was %.300s, and is %.300s".formatted(where, then, now));
        }
    }

    private static String digestOf(Shop shop, String label) {
        return DigestUtils.sha256Hex(shop.delivery().get(label).expect(200).bytes());
    }
}
