package dev.waybill.system.ownfleet;

import static dev.waybill.launcher.Part.DELIVERY_SERVICE;
import static dev.waybill.launcher.Part.ORDER_SERVICE;
import static dev.waybill.system.Site.eventually;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Customers;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.SampleData;
import dev.waybill.testkit.Scale;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the whole system promises, whichever transport it runs on. */
abstract class OnEitherTransport {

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

    abstract void whileTheTransportIsStopped(Customers customers);
}
