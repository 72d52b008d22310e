package dev.waybill.system.sandbox;

import static dev.waybill.system.Site.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Scale;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Both services, against the carrier's own record of what it sold. Parcels stand still until a test lets them go. */
class CarrierFaultsTest {

    private static final String CANCELLED = "cancelled, voided";

    private final Site site = Site.withSandbox();
    private final Range range = site.newRange();
    private final Api carrier = new Api(site.installation().url(Part.SANDBOX), "");

    @BeforeEach
    @AfterEach
    void calmTheCarrier() {
        carrier.put("/faults", Map.of()).expect(200);
        control(Map.of("paceMs", 0, "latencyMs", 0, "purchaseMs", 0));
    }

    @Test
    void every_delivered_order_has_one_live_label_and_a_cancelled_one_has_none() {
        carrier.put(
                        "/faults",
                        Map.of("dropReply", 0.2, "serverError", 0.1, "tooManyRequests", 0.1, "dropCallback", 0.2))
                .expect(200);
        control(Map.of("latencyMs", 200));
        Map<String, String> expected = new HashMap<>();

        for (Instance victim : site.installation().instances(Part.DELIVERY_SERVICE)) {
            List<String> orders = range.place(Scale.of(20, 500));
            expected.putAll(Range.all(orders, "accepted, labelled"));
            eventually()
                    .pollInterval(Duration.ofMillis(50))
                    .until(() -> purchasesFor(orders).size() >= orders.size() / 5);
            victim.kill();
            for (int n = 0; n < orders.size(); n += 10) {
                cancel(orders.get(n));
                expected.put(orders.get(n), CANCELLED);
            }
            victim.start();
        }
        range.awaitExactly(expected);
        control(Map.of("paceMs", 500));
        expected.replaceAll((order, state) -> state.equals(CANCELLED) ? state : "delivered, delivered");
        range.awaitExactly(expected);

        List<String> delivered = range.orders().stream()
                .filter(order -> order.get("status").asString().equals("delivered"))
                .map(order -> order.get("id").asString() + " "
                        + order.at("/shipment/trackingCode").asString())
                .toList();
        assertThat(purchasesFor(expected.keySet()))
                .filteredOn(purchase -> !purchase.get("refunded").asBoolean())
                .map(live -> live.get("orderId").asString() + " "
                        + live.get("trackingCode").asString())
                .containsExactlyInAnyOrderElementsOf(delivered);
        assertThat(purchasesFor(expected.keySet()))
                .map(purchase -> purchase.get("orderId"))
                .doesNotHaveDuplicates();
        assertThat(range.shipments())
                .allMatch(shipment -> shipment.get("attention").isNull());
        range.assertStock(0, expected.size() * 9 / 10);
    }

    @Test
    void a_cancel_during_a_slow_purchase_gives_the_stock_back_once_and_a_later_scan_shows_on_the_order() {
        control(Map.of("purchaseMs", 60_000));
        String order = range.place(1).get(0);
        eventually().until(() -> storyOfShipment().contains("quoted"));

        cancel(order);
        eventually().until(() -> storyOfShipment().contains("cancel_received"));
        control(Map.of("purchaseMs", 0));
        range.awaitExactly(Map.of(order, CANCELLED));
        scan(order, "in_transit");

        eventually()
                .until(() -> site.orders()
                        .get("/orders/" + order)
                        .text("/shipment/attention")
                        .contains("was scanned"));
        assertThat(purchasesFor(List.of(order)))
                .singleElement()
                .matches(label -> label.get("refunded").asBoolean());
        range.awaitExactly(Map.of(order, CANCELLED));
        range.assertStock(0, 0);
    }

    @Test
    void a_parcel_that_is_returned_to_sender_and_received_is_restocked_once() {
        String order = range.place(1).get(0);
        List<JsonNode> labelled = range.awaitLabels();
        scan(order, "return_to_sender");
        range.awaitExactly(Map.of(order, "shipped, returning"));
        range.assertStock(0, 1);

        scan(order, "delivered");
        range.awaitExactly(Map.of(order, "returned, returned"));
        site.scan(labelled, "returned");

        // Its messages travel behind that of the second receipt.
        String next = range.place(1).get(0);
        range.awaitExactly(Map.of(order, "returned, returned", next, "accepted, labelled"));
        range.assertStock(1, 0);
    }

    private void control(Map<String, Integer> changes) {
        carrier.put("/controls", changes).expect(200);
    }

    private void cancel(String order) {
        site.orders().post("/orders/" + order + "/cancel").expect(202);
    }

    private void scan(String order, String status) {
        JsonNode code = purchasesFor(List.of(order)).get(0).get("trackingCode");
        carrier.post("/scans", Map.of("trackingCode", code, "status", status)).expect(200);
    }

    private List<JsonNode> purchasesFor(Collection<String> orders) {
        return carrier.get("/ledger").at("/purchases").values().stream()
                .filter(purchase -> orders.contains(purchase.get("orderId").asString()))
                .toList();
    }

    private String storyOfShipment() {
        return range.shipments().stream()
                .map(shipment -> site.delivery()
                        .get("/shipments/" + shipment.get("id").asString() + "/timeline")
                        .body())
                .collect(joining());
    }
}
