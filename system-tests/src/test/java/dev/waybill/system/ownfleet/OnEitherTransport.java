package dev.waybill.system.ownfleet;

import static dev.waybill.launcher.Part.DELIVERY_SERVICE;
import static dev.waybill.launcher.Part.ORDER_SERVICE;
import static dev.waybill.system.Site.eventually;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Customers;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.SampleData;
import dev.waybill.testkit.Scale;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the whole system promises, whichever transport it runs on. */
abstract class OnEitherTransport {

    /** More than a consumer is handed in advance, so that some are in the transport alone. */
    static final int MANY = 300;

    static final String REPORTS = "waybill.order.shipments";

    private static final int SPARE_UNITS = 3;

    final Site site;

    /** The part that holds messages under way. */
    private final Part carrier;

    OnEitherTransport(Transport transport, Part carrier) {
        this.site = Site.withOwnFleet(transport);
        this.carrier = carrier;
    }

    @Test
    void a_real_day_of_a_shop_is_delivered_to_the_penny_and_the_unit() throws IOException {
        var day = new RetailDay(SampleData.folder("retail").resolve("online-retail-2010-12-01.csv"));
        Map<String, Long> sold = day.unitsSoldBySku();
        Api shop = site.orders();
        day.namesBySku().entrySet().parallelStream().forEach(product -> {
            long onHand = sold.getOrDefault(product.getKey(), 0L) + SPARE_UNITS;
            var body = Map.of("name", product.getValue(), "weightGrams", 100, "onHand", onHand);
            shop.put("/products/" + Api.encode(product.getKey()), body).expect(200);
        });

        Map<Integer, List<Reply>> replies =
                day.orders().stream().map(order -> shop.post("/orders", order)).collect(groupingBy(Reply::status));
        assertThat(replies).containsOnlyKeys(201, 422);
        assertThat(replies.get(422))
                .hasSize(7)
                .allSatisfy(refusal -> assertThat(refusal.pointers())
                        .isNotEmpty()
                        .allMatch(field -> field.matches("/lines/\\d+/quantity")));

        Callable<List<JsonNode>> placed = () -> shop.getAll("/orders?q=retail-");
        List<JsonNode> labelled = eventually()
                .until(
                        placed,
                        orders -> orders.stream()
                                .allMatch(order ->
                                        order.at("/shipment/trackingCode").isString()));
        for (String status : List.of("in_transit", "out_for_delivery", "delivered")) {
            site.scan(labelled, status);
        }
        List<JsonNode> delivered = eventually()
                .until(() -> shop.getAll("/orders?q=retail-&status=delivered"), orders -> orders.size() == 136);

        assertThat(delivered.stream()
                        .map(order -> new BigDecimal(order.get("total").asString()))
                        .reduce(BigDecimal::add))
                .contains(new BigDecimal("58960.79"));
        assertThat(delivered.stream()
                        .mapToInt(order -> order.get("lines").size())
                        .sum())
                .isEqualTo(3_081);
        Set<String> skus = day.namesBySku().keySet();
        assertThat(shop.getAll("/products"))
                .filteredOn(product -> skus.contains(product.get("sku").asString()))
                .hasSameSizeAs(skus)
                .allMatch(product -> product.get("onHand").asInt() == SPARE_UNITS
                        && product.get("reserved").asInt() == 0);
    }

    @Test
    void under_load_every_accepted_order_gets_one_shipment_whatever_stops_or_is_killed() {
        try (var customers = new Customers(site, site.newRange())) {
            for (int round = 0; round < Scale.of(1, 3); round++) {
                customers.awaitMore(40);
                site.part(DELIVERY_SERVICE).stop();
                customers.awaitMore(40);
                site.heal();

                customers.awaitMore(40);
                site.part(DELIVERY_SERVICE).kill();
                customers.awaitMore(20);
                site.part(ORDER_SERVICE).kill();
                site.heal();

                customers.awaitMore(40);
                site.part(carrier).stop();
                whileTheTransportIsStopped(customers);
                site.heal();
            }
            customers.awaitMore(40);
            customers.finishAndCheck();
        }
    }

    @Test
    void what_is_there_is_split_off_the_rest_follows_its_stock_and_a_return_is_restocked() {
        Api shop = site.orders();
        Range range = site.newRange();
        String mug = range.sku();
        String lid = mug + "-lid";
        shop.put("/products/" + lid, Map.of("name", "Lid", "weightGrams", 20, "onHand", 0))
                .expect(200);
        Map<String, Object> draft = range.draft();
        draft.put("waitForStock", true);
        draft.put(
                "lines",
                List.of(
                        Map.of("sku", mug, "quantity", 2, "unitPrice", "12.50"),
                        Map.of("sku", lid, "quantity", 1, "unitPrice", "2.00")));
        String order = "/orders/" + shop.post("/orders", draft).expect(201).text("/id");
        awaitParcels(order, "backordered", "pending");

        shop.post(order + "/split", Map.of("lines", List.of(Map.of("sku", mug, "quantity", 2))))
                .expect(202);
        String forBoth = awaitParcels(order, "accepted", "pending", "labelled").text("/shipments/1/trackingCode");
        var oneMug = List.of(Map.of("sku", mug, "quantity", 1));
        shop.post(order + "/split", Map.of("lines", oneMug)).expect(202);
        Reply split = awaitParcels(order, "accepted", "pending", "labelled", "labelled");
        assertThat(split.body()).doesNotContain(forBoth);
        deliver(split, 2);
        deliver(split, 3);
        awaitParcels(order, "partly_shipped", "pending", "delivered", "delivered");
        range.assertStock(0, 2);

        shop.post("/products/" + lid + "/adjustments", Map.of("delta", 1, "reason", "Arrived"))
                .expect(200);
        deliver(awaitParcels(order, "partly_shipped", "labelled", "delivered", "delivered"), 1);
        awaitParcels(order, "delivered", "delivered", "delivered", "delivered");

        shop.post(order + "/returns", Map.of("lines", oneMug, "reason", "One is enough"))
                .expect(202);
        var receipt = Map.of("lines", List.of(Map.of("sku", mug, "quantity", 1, "restock", true)));
        shop.post(order + "/returns/4/receive", receipt).expect(202);
        awaitParcels(order, "delivered", "delivered", "delivered", "delivered", "returned");
        range.assertStock(0, 1);
        assertThat(shop.get("/products/" + lid).number("/onHand")).isZero();
        assertThat(range.shipments())
                .map(it ->
                        it.get("sequence") + " " + it.at("/items/0/sku").asString() + " " + it.at("/items/0/quantity"))
                .containsExactlyInAnyOrder("1 " + lid + " 1", "2 " + mug + " 1", "3 " + mug + " 1");
    }

    @Test
    void scans_in_a_queue_that_is_purged_reach_their_orders_with_the_next_comparison() throws Exception {
        Range range = site.newRange();
        List<String> ids = range.place(MANY);
        List<JsonNode> labelled = range.awaitLabels();
        site.part(ORDER_SERVICE).freeze();
        site.scan(labelled, "delivered");
        site.awaitEmptyOutbox(DELIVERY_SERVICE);
        assertThat(purgeTheReports()).isPositive();
        site.heal();

        // The site's hour of quiet passes. A shorter setting would hide a lost message from the other scenarios.
        try (Connection database = site.installation().connect(ORDER_SERVICE);
                Statement statement = database.createStatement()) {
            statement.execute("update delivery_link set compared_at = compared_at - interval '1 hour'");
        }

        range.awaitExactly(Range.all(ids, "delivered, delivered"));
        range.assertStock(0, MANY);
    }

    abstract void whileTheTransportIsStopped(Customers customers);

    /** Returns how many were in the queue. */
    abstract int purgeTheReports() throws Exception;

    private Reply awaitParcels(String path, String status, String... parcels) {
        eventually().untilAsserted(() -> {
            Reply order = site.orders().get(path).expect(200);
            assertThat(order.text("/status")).isEqualTo(status);
            assertThat(order.at("/shipments").findValuesAsString("status")).containsExactly(parcels);
        });
        return site.orders().get(path);
    }

    private void deliver(Reply order, int sequence) {
        String shipment = order.text("/shipments/" + (sequence - 1) + "/id");
        site.delivery()
                .post("/shipments/" + shipment + "/scans", Map.of("status", "delivered"))
                .expect(200);
    }
}
