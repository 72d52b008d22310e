package dev.waybill.delivery.shipment;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ScansTest {

    private final Depot depot = Depot.ownFleet();
    private final Api driver = depot.api().withKey(TestKeys.WORKER);

    @Test
    void scans_take_a_parcel_to_delivered_and_a_late_one_does_not_move_it_back() {
        TestOrder order = depot.labelled(anOrder());
        String scans = depot.path(order) + "/scans";
        var late = Map.of(
                "status", "in_transit", "at", Instant.now().minusSeconds(60).toString());

        driver.post(scans, Map.of("status", "delivered", "signedBy", "A. Example", "note", "Porch"))
                .expect(200);
        driver.post(scans, late).expect(200);
        Reply reply = driver.post(scans, late).expect(200);

        assertThat(reply.text("/status")).isEqualTo("delivered");
        assertThat(reply.at("/scans").findValuesAsString("status")).containsExactly("in_transit", "delivered");
        assertThat(reply.text("/scans/1/signedBy")).isEqualTo("A. Example");
        assertThat(reply.text("/scans/1/by")).isEqualTo("worker");
        eventually(() -> assertThat(depot.reports(order))
                .anyMatch(report -> report.status() == ShipmentStatus.DELIVERED && report.leftAt() != null));
    }

    @Test
    void a_van_is_scanned_at_once_and_a_bad_code_fails_only_itself() {
        TestOrder first = depot.labelled(anOrder());
        TestOrder second = depot.labelled(anOrder());
        String asTyped = " " + depot.field(second, "trackingCode").toLowerCase(Locale.ROOT) + "\r\n";

        Reply reply = driver.post(
                        "/scans",
                        Map.of(
                                "scans",
                                List.of(
                                        Map.of(
                                                "trackingCode",
                                                depot.field(first, "trackingCode"),
                                                "status",
                                                "out_for_delivery"),
                                        Map.of("trackingCode", "NOPE", "status", "in_transit"),
                                        Map.of("status", "in_transit"),
                                        Map.of("trackingCode", asTyped, "status", "in_transit"),
                                        Map.of("trackingCode", asTyped, "status", "delivered"))))
                .expect(200);

        assertThat(reply.items())
                .extracting(item -> item.get("status").asInt())
                .containsExactly(200, 404, 422, 200, 200);
        assertThat(depot.field(first, "status")).isEqualTo("out_for_delivery");
        assertThat(depot.field(second, "status")).isEqualTo("delivered");
    }

    @Test
    void a_scan_of_a_replaced_label_needs_a_person_and_moves_nothing() {
        TestOrder order = depot.labelled(anOrder());
        String replaced = depot.field(order, "trackingCode");
        depot.send(order.at("2 Side St").accepted());

        driver.post("/scans", Map.of("scans", List.of(Map.of("trackingCode", replaced, "status", "in_transit"))))
                .expect(200);

        assertThat(depot.awaitAttention(order, "stray_scan")).contains(replaced);
        assertThat(depot.field(order, "status")).isEqualTo("labelled");
        assertThat(driver.get("/shipments?trackingCode=" + replaced).text("/items/0/orderId"))
                .isEqualTo(order.id().toString());
    }

    @Test
    void a_scan_after_a_cancel_needs_a_person_until_it_is_retried() {
        TestOrder order = depot.labelled(anOrder());
        depot.send(order.cancelled());

        assertThat(depot.scan(order, "in_transit").text("/attentionCause")).isEqualTo("stray_scan");

        Reply retried = depot.api().post(depot.path(order) + "/retry").expect(200);
        assertThat(retried.at("/attention").isNull()).isTrue();
        assertThat(retried.text("/status")).isEqualTo("voided");
    }

    @Test
    void only_an_admin_closes_a_parcel_as_lost_and_it_can_still_turn_up() {
        TestOrder order = depot.labelled(anOrder());
        String scans = depot.path(order) + "/scans";
        assertThat(depot.scan(order, "in_transit").at("/actions").toString())
                .isEqualTo("[\"close_as_lost\",\"replace\",\"take_back_scan\"]");

        driver.post(scans, Map.of("status", "lost")).expect(403);
        depot.api()
                .withHeader("Waybill-User", "grace")
                .post(scans, Map.of("status", "lost"))
                .expect(200);

        assertThat(depot.field(order, "status")).isEqualTo("lost");
        assertThat(depot.api().get("/audit?subject=" + depot.field(order, "id")).text("/items/0/actor"))
                .isEqualTo("grace");
        assertThat(depot.api().get(depot.path(order) + "/timeline").text("/items/3/actor"))
                .isEqualTo("grace");
        assertThat(depot.scan(order, "returned").text("/returnedAt")).isNotEmpty();
    }

    @Test
    void a_bad_scan_is_refused_with_its_cause() {
        TestOrder order = depot.labelled(anOrder());
        TestOrder waiting = anOrder().shipAfter(Instant.now().plus(Duration.ofDays(1)));
        depot.send(waiting.accepted());
        String scans = depot.path(order) + "/scans";

        assertThat(depot.scan(order, "voided").expect(422).pointers()).containsExactly("/status");
        assertThat(driver.post(scans, Map.of()).expect(422).pointers()).containsExactly("/status");
        assertThat(driver.post(scans, Map.of("status", "delivered", "at", "2999-01-01T00:00:00Z"))
                        .expect(422)
                        .pointers())
                .containsExactly("/at");
        assertThat(driver.post(scans, Map.of("status", "delivered", "trackingCode", "OTHER"))
                        .expect(422)
                        .pointers())
                .containsExactly("/trackingCode");
        assertThat(driver.post("/scans", Map.of("scans", Collections.nCopies(1001, Map.of("status", "delivered"))))
                        .status())
                .isIn(413, 422);
        depot.scan(waiting, "in_transit").expect(409, "not_labelled");
        driver.post("/shipments/" + UUID.randomUUID() + "/scans", Map.of("status", "delivered"))
                .expect(404);
        driver.withKey(TestKeys.VIEWER)
                .post(scans, Map.of("status", "delivered"))
                .expect(403);
        assertThat(depot.field(order, "status")).isEqualTo("labelled");
    }
}
