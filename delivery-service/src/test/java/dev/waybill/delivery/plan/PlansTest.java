package dev.waybill.delivery.plan;

import static dev.waybill.contracts.Instruction.DRAFT;
import static dev.waybill.contracts.Instruction.SHIP;
import static dev.waybill.contracts.Instruction.WAIT;
import static dev.waybill.delivery.TestOrder.anOrder;
import static dev.waybill.delivery.TestOrder.parcel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** An order of two mugs, whose one parcel has its label. */
class PlansTest {
    private final Depot depot = Depot.ownFleet();
    private final TestOrder order = depot.labelled(anOrder());
    private final String first = depot.path(order);

    @Test
    void a_parcel_that_waits_loses_its_label_and_takes_new_lines_only_when_it_may_ship() {
        String code = depot.field(order, "trackingCode");

        depot.send(order.planned(parcel(1, 1, WAIT), parcel(2, 1, DRAFT)));
        assertThat(parcels()).containsExactly("1 pending 2");
        depot.api().get(first + "/label?trackingCode=" + code).expect(409, "label_voided");

        depot.send(order.planned(parcel(1, 1, SHIP), parcel(2, 1, SHIP)));
        assertThat(parcels()).containsExactly("1 labelled 1", "2 labelled 1");
        assertThat(depot.api().get(first).number("/weightGrams")).isEqualTo(350);
    }

    @Test
    void a_plan_that_changes_a_parcel_that_has_left_is_refused_whole() {
        depot.send(order.planned(parcel(1, 2, SHIP), parcel(2, 1, SHIP)));
        scan("in_transit");

        depot.send(order.planned(parcel(1, 1, WAIT), parcel(2, 2, WAIT)));

        assertThat(parcels()).containsExactly("1 in_transit 2", "2 labelled 1");
    }

    @Test
    void an_order_that_knows_that_a_parcel_has_left_has_the_last_word_on_its_lines() {
        scan("in_transit");
        var known = new ShipmentSummary(
                UUID.fromString(depot.field(order, "id")), ShipmentStatus.IN_TRANSIT, null, null, null);

        depot.send(order.large().snapshot(OrderStatus.SHIPPED, known));

        assertThat(depot.api().get(first).text("/items/0/sku")).isEqualTo("BOLT");
    }

    @Test
    void a_person_is_told_to_pull_a_printed_parcel_and_the_new_label_does_not_wait_for_that() {
        depot.api()
                .post("/labels", Map.of("ids", List.of(depot.field(order, "id"))))
                .expect(200);
        String code = depot.field(order, "trackingCode");

        depot.send(order.planned(parcel(1, 1, WAIT)));
        depot.send(order.planned(parcel(1, 1, SHIP)));

        assertThat(depot.awaitAttention(order, "repack")).contains(code);
        assertThat(parcels()).containsExactly("1 labelled 1");
    }

    @Test
    void a_lost_parcel_needs_a_person_until_it_has_a_replacement() {
        assertThat(scan("lost").text("/attentionCause")).isEqualTo("lost");

        depot.send(order.planned(parcel(1, 2, SHIP), parcel(2, 2, SHIP, 1)));

        assertThat(depot.api().get(first).at("/attention").isNull()).isTrue();
        assertThat(parcels()).containsExactly("1 lost 2", "2 labelled 2");
    }

    @Test
    void a_wrong_scan_is_taken_back_and_an_order_that_still_believes_it_does_not_bring_it_back() {
        scan("in_transit");
        String delivered = scan("delivered").text("/scans/1/id");
        var believed = new ShipmentSummary(
                UUID.fromString(depot.field(order, "id")), ShipmentStatus.DELIVERED, null, null, null);

        Reply travelling = depot.api().delete(first + "/scans/" + delivered).expect(200);
        assertThat(travelling.text("/status")).isEqualTo("in_transit");
        Reply atTheShop = depot.api()
                .delete(first + "/scans/" + travelling.text("/scans/0/id"))
                .expect(200);
        depot.send(order.snapshot(OrderStatus.DELIVERED, believed));

        assertThat(atTheShop.at("/leftAt").isNull()).isTrue();
        assertThat(parcels()).containsExactly("1 labelled 2");
        assertThat(depot.timeline(order)).contains("scan_taken_back").doesNotContain("delivered");
        depot.api().delete(first + "/scans/" + delivered).expect(404);
    }

    @Test
    void a_scan_that_comes_too_late_is_refused_or_marked() {
        assertThat(scan("delivered").at("/applied").asBoolean()).isTrue();

        depot.scan(order, "returned").expect(409, "already_delivered");
        Reply late = scan("in_transit");

        assertThat(List.of(
                        late.at("/applied").asBoolean(),
                        late.at("/scans/1/applied").asBoolean()))
                .containsOnly(false);
        assertThat(depot.timeline(order)).endsWith("delivered", "scan_not_applied");
    }

    @Test
    void a_parcel_that_went_elsewhere_has_left_and_our_label_is_void() {
        String ours = depot.field(order, "trackingCode");
        var theirs = Map.of("carrier", "Post office", "trackingCode", "rr" + order.id());

        Reply gone = depot.api().post(first + "/shipped-elsewhere", theirs).expect(202);
        depot.api().post(first + "/shipped-elsewhere", theirs).expect(202);

        assertThat(List.of(gone.text("/status"), gone.text("/carrier"))).containsExactly("in_transit", "Post office");
        depot.api().get(first + "/label?trackingCode=" + ours).expect(409, "label_replaced");
        String other = depot.path(depot.labelled(anOrder()));
        depot.api().post(other + "/shipped-elsewhere", theirs).expect(409, "tracking_code_taken");
        Reply undone =
                depot.api().delete(first + "/scans/" + gone.text("/scans/0/id")).expect(200);
        assertThat(List.of(undone.text("/status"), undone.text("/carrier"))).containsExactly("labelled", "own-fleet");
        depot.api().post(other + "/shipped-elsewhere", theirs).expect(202);
    }

    @Test
    void a_parcel_that_waits_cannot_go_elsewhere() {
        depot.send(order.planned(parcel(1, 2, WAIT)));

        depot.api()
                .post(first + "/shipped-elsewhere", Map.of("carrier", "Post", "trackingCode", "RR1"))
                .expect(409, "not_shippable");
    }

    private Reply scan(String status) {
        return depot.api().post(first + "/scans", Map.of("status", status)).expect(200);
    }

    /** Each one's sequence, status and mugs. */
    private List<String> parcels() {
        return depot.api().get("/shipments?orderId=" + order.id()).items().stream()
                .map(it -> it.get("sequence") + " " + it.get("status").asString() + " " + it.at("/items/0/quantity"))
                .sorted()
                .toList();
    }
}
