package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.TestOrder;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TrackingTest extends AtTheSandbox {

    @Test
    void callbacks_take_a_parcel_to_delivered() {
        TestOrder order = DEPOT.labelled(anOrder());

        carrierScans(order, "pre_transit", "in_transit", "out_for_delivery", "delivered");

        DEPOT.awaitStatus(order, "delivered");
        assertThat(DEPOT.shipment(order).get("scans").findValuesAsString("status"))
                .containsExactly("in_transit", "out_for_delivery", "delivered");
        assertThat(DEPOT.shipment(order).at("/scans/2/signedBy").asString()).isEqualTo("Ada Example");
    }

    @Test
    void a_repeated_or_late_callback_changes_nothing() {
        TestOrder order = DEPOT.labelled(anOrder());
        String code = DEPOT.field(order, "trackingCode");
        post(event(code, null, "in_transit", "delivered")).expect(200);
        JsonNode delivered = DEPOT.shipment(order);

        post(event(code, null, "in_transit", "delivered")).expect(200);
        post(event(code, null, "in_transit")).expect(200);

        assertThat(delivered.get("status").asString()).isEqualTo("delivered");
        assertThat(DEPOT.shipment(order)).isEqualTo(delivered);
    }

    @Test
    void a_callback_that_says_nothing_of_this_parcel_is_accepted_and_moves_nothing() {
        TestOrder order = DEPOT.labelled(anOrder());
        String code = DEPOT.field(order, "trackingCode");

        post(event("UNKNOWN", null, "delivered")).expect(200);
        post(event(code, "shp_of_an_older_parcel", "delivered")).expect(200);
        post(event(code, null, "pre_transit", "cancelled", "a_status_of_tomorrow"))
                .expect(200);
        post("{\"description\":\"batch.created\",\"result\":{\"object\":\"Batch\"}}")
                .expect(200);

        assertThat(DEPOT.field(order, "status")).isEqualTo("labelled");
    }

    @Test
    void a_callback_without_the_right_signature_is_refused() {
        TestOrder order = DEPOT.labelled(anOrder());
        String event = event(DEPOT.field(order, "trackingCode"), null, "delivered");

        post(event, "another secret").expect(403, "bad_signature");
        new Api(DEPOT.url(), "").withoutKey().post("/callbacks/easypost", event).expect(403, "bad_signature");
        post("not JSON").expect(400);

        assertThat(DEPOT.field(order, "status")).isEqualTo("labelled");
    }

    @Test
    void an_event_of_a_million_items_is_refused_while_it_is_read() {
        post("{\"result\": [" + "{},".repeat(1_000_000) + "{}]}").expect(413, "too_large");
    }

    @Test
    void a_scan_that_comes_before_the_purchase_is_recorded_is_not_lost() {
        TestOrder order = anOrder();
        carrier.failNext(Operation.BUY, Fault.DROP_REPLY, 1)
                .failNext(Operation.READ_SHIPMENT, Fault.SERVER_ERROR, 1000);
        DEPOT.send(order.accepted());
        eventually(() -> assertThat(purchases(order)).hasSize(1));

        SANDBOX.scan(purchases(order).get(0).trackingCode(), "in_transit");
        carrier.reset();

        DEPOT.awaitStatus(order, "in_transit");
    }

    @Test
    void a_quiet_parcel_is_polled() {
        TestOrder order = DEPOT.labelled(anOrder());
        carrier.webhookUrl(null);
        carrierScans(order, "in_transit", "delivered");

        bringForward(EasyPostJobs.TRACKING, order);

        DEPOT.awaitStatus(order, "delivered");
    }

    @Test
    void delivered_after_return_to_sender_means_back_at_the_shop() {
        TestOrder order = DEPOT.labelled(anOrder());

        carrierScans(order, "in_transit", "return_to_sender", "out_for_delivery", "delivered");
        DEPOT.awaitStatus(order, "returned");
        String returnedAt = DEPOT.field(order, "returnedAt");

        assertThat(DEPOT.scan(order, "returned").text("/returnedAt"))
                .isNotEmpty()
                .isEqualTo(returnedAt);
        assertThat(DEPOT.reports(order)).noneMatch(report -> report.status() == ShipmentStatus.DELIVERED);
    }

    @Test
    void a_failed_delivery_needs_attention_until_the_parcel_moves_again() {
        TestOrder order = DEPOT.labelled(anOrder());

        carrierScans(order, "out_for_delivery", "failure");
        assertThat(DEPOT.awaitAttention(order, "failed_delivery")).contains("No access to the address");
        assertThat(DEPOT.field(order, "status")).isEqualTo("out_for_delivery");

        carrierScans(order, "delivered");
        DEPOT.awaitStatus(order, "delivered");
        assertThat(DEPOT.field(order, "attention")).isEmpty();
    }

    private static String event(String code, String reference, String... statuses) {
        var details = IntStream.range(0, statuses.length)
                .mapToObj(i -> Map.of(
                        "status", statuses[i], "datetime", "2026-03-01T1" + i + ":00:00-05:00", "message", "Scan\0"))
                .toList();
        Map<String, Object> tracker = new HashMap<>(Map.of(
                "object",
                "Tracker",
                "tracking_code",
                code,
                "status",
                statuses[statuses.length - 1],
                "tracking_details",
                details));
        tracker.put("shipment_id", reference);
        return JsonMapper.shared().writeValueAsString(Map.of("description", "tracker.updated", "result", tracker));
    }

    private static Reply post(String event) {
        return post(event, Sandbox.WEBHOOK_SECRET);
    }

    private static Reply post(String event, String secret) {
        return new Api(DEPOT.url(), "")
                .withoutKey()
                .withHeader("X-Hmac-Signature", new Signatures(secret).signatureOf(event.getBytes(UTF_8)))
                .post("/callbacks/easypost", event);
    }
}
