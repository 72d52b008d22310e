package dev.waybill.orders.amend;

import static dev.waybill.contracts.ShipmentStatus.DELIVERED;
import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.LOST;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An order of three mugs, out of ten, whose parcel has its label. */
class ParcelsTest {
    private final Shop shop = Shop.shared();
    private final DeliveryDesk delivery = shop.delivery();
    private final String mug = shop.product(10);
    private final String id = shop.placed(anOrder().line(mug, 3));

    @BeforeEach
    void label() {
        delivery.report(id, LABELLED);
    }

    @Test
    void the_units_of_a_split_get_new_labels_only_when_the_old_one_is_void() {
        post("/split", Map.of("lines", mugs(1))).expect(202);
        assertThat(plan()).containsExactly("wait 2", "draft 1");

        delivery.report(id, 1, PENDING);
        assertThat(plan()).containsExactly("ship 2", "ship 1");

        delivery.report(id, 2, DELIVERED);
        assertThat(shop.order(id).text("/status")).isEqualTo("partly_shipped");
        assertStock(9, 7);

        delivery.report(id, 1, DELIVERED);
        assertThat(shop.order(id).text("/status")).isEqualTo("delivered");
        assertThat(shop.timeline(id))
                .containsSubsequence(
                        "split", "parcel_shipped", "parcel_delivered", "parcel_shipped", "shipped", "delivered")
                .containsOnlyOnce("shipped", "delivered");
        assertStock(7, 7);
    }

    @Test
    void a_split_is_undone_when_the_parcel_left_first() {
        ShipmentSnapshot gone = delivery.snapshot(id, IN_TRANSIT);
        post("/split", Map.of("lines", mugs(1))).expect(202);

        delivery.send(List.of(gone));

        shop.awaitStatus(id, "shipped");
        assertThat(plan()).containsExactly("ship 3");
        assertThat(shop.timeline(id)).contains("split_failed");
        assertStock(7, 7);
    }

    @Test
    void a_parcel_left_with_the_settled_plan_even_if_delivery_remembers_only_the_split() {
        post("/split", Map.of("lines", mugs(1))).expect(202);

        delivery.report(id, 1, IN_TRANSIT);

        assertThat(plan()).containsExactly("ship 3");
        assertStock(7, 7);
    }

    @Test
    void an_edit_holds_stock_for_both_plans_until_it_has_settled() {
        String cap = shop.product(1);

        Reply edited = edit(anOrder().line(mug, 1).line(cap, 1, "3")).expect(202);

        assertThat(edited.text("/total")).isEqualTo("15.50");
        assertThat(List.of(shop.available(mug), shop.available(cap))).containsExactly(7L, 0L);
        delivery.report(id, 1, PENDING);
        assertThat(List.of(shop.available(mug), shop.available(cap))).containsExactly(9L, 0L);
        assertThat(shop.order(id).at("/lines")).isEqualTo(edited.at("/lines"));
        assertThat(delivery.parcel(id, 1).lines()).containsExactly(new ParcelLine(mug, 1), new ParcelLine(cap, 1));
    }

    @Test
    void an_edit_is_undone_when_the_refund_is_refused() {
        edit(anOrder().line(mug, 5)).expect(202);

        delivery.send(List.of(delivery.snapshot(id, LABELLED)));

        Shop.eventually(() -> assertThat(plan()).containsExactly("ship 3"));
        assertThat(shop.timeline(id)).contains("edit_failed");
        assertStock(10, 7);
    }

    @Test
    void a_change_that_cannot_be_made_names_its_cause_and_changes_nothing() {
        Reply before = shop.order(id);

        edit(anOrder().line(mug, 11)).expect(409, "out_of_stock");
        edit(anOrder().line("NO-SUCH", 1)).expect(422, "unknown_sku");
        edit(anOrder().line(mug, 1, "1.001")).expect(422, "invalid");
        post("/split", Map.of("lines", mugs(3))).expect(409, "not_splittable");
        post("/split", Map.of("lines", mugs(4))).expect(409, "not_splittable");
        post("/split", Map.of("lines", mugs(0))).expect(422, "invalid");
        post("/reship", Map.of("reason", "Lost")).expect(409, "not_replaceable");
        post("/returns", Map.of("lines", mugs(1), "reason", "Chipped")).expect(409, "not_returnable");
        receive(1, 1, 0).expect(409, "not_receivable");

        assertThat(shop.order(id).json()).isEqualTo(before.json());
        assertStock(10, 7);
    }

    @Test
    void units_that_are_added_after_the_parcel_left_travel_in_another() {
        delivery.report(id, IN_TRANSIT);

        edit(anOrder().line(mug, 2)).expect(409, "not_editable");
        assertThat(edit(anOrder().line(mug, 4)).expect(202).text("/status")).isEqualTo("partly_shipped");
        assertThat(plan()).containsExactly("ship 3", "ship 1");

        post("/cancel", Map.of()).expect(202);
        delivery.report(id, 2, VOIDED);
        assertThat(shop.order(id).text("/status")).isEqualTo("shipped");
        assertStock(7, 7);
    }

    @Test
    void a_cancel_behind_an_unsettled_split_cancels_all() {
        post("/split", Map.of("lines", mugs(1))).expect(202);
        post("/cancel", Map.of()).expect(202);

        delivery.report(id, VOIDED);

        assertThat(shop.order(id).text("/status")).isEqualTo("cancelled");
        assertStock(10, 10);
    }

    @Test
    void a_hold_stops_the_parcel_and_keeps_the_stock() {
        assertThat(post("/hold", Map.of()).expect(202).text("/status")).isEqualTo("on_hold");
        delivery.report(id, 1, PENDING);
        assertThat(plan()).containsExactly("wait 3");
        assertStock(10, 7);

        assertThat(post("/release", Map.of()).expect(202).text("/status")).isEqualTo("accepted");
        assertThat(plan()).containsExactly("ship 3");
    }

    @Test
    void a_replacement_takes_stock_again_and_stands_in_for_the_lost_parcel() {
        delivery.report(id, LOST);

        assertThat(post("/reship", Map.of("reason", "Lost")).expect(202).text("/shipments/1/kind"))
                .isEqualTo("replacement");
        post("/reship", Map.of("reason", "Lost")).expect(409, "not_replaceable");
        delivery.report(id, 2, DELIVERED);

        assertThat(shop.order(id).text("/status")).isEqualTo("delivered");
        assertThat(shop.order(id).at("/shipment/id")).isEqualTo(shop.order(id).at("/shipments/1/id"));
        assertStock(4, 4);
    }

    @Test
    void a_lost_parcel_that_turns_up_stops_its_replacement() {
        delivery.report(id, LOST);
        post("/reship", Map.of("reason", "Lost")).expect(202);

        delivery.report(id, 1, DELIVERED);
        assertThat(plan()).containsExactly("ship 3", "cancel 3");
        delivery.report(id, 2, VOIDED);

        assertThat(shop.order(id).text("/status")).isEqualTo("delivered");
        assertStock(7, 7);
    }

    @Test
    void a_lost_parcel_that_is_found_at_the_shop_stops_its_replacement_and_is_on_hand_again() {
        delivery.report(id, LOST);
        post("/reship", Map.of("reason", "Lost")).expect(202);

        delivery.send(List.of(DeliveryDesk.afterTakingBack(delivery.snapshot(id, LABELLED))));

        Shop.eventually(() -> assertThat(plan()).containsExactly("ship 3", "cancel 3"));
        delivery.report(id, 2, VOIDED);
        assertThat(shop.order(id).text("/status")).isEqualTo("accepted");
        assertStock(10, 7);
    }

    @Test
    void a_return_restocks_what_was_received_for_that_and_only_once() {
        delivery.report(id, DELIVERED);
        post("/returns", Map.of("lines", mugs(3), "reason", "Too small")).expect(202);
        post("/returns", Map.of("lines", mugs(1), "reason", "Again")).expect(409, "not_returnable");
        assertStock(7, 7);

        assertThat(receive(2, 1, 1).expect(202).text("/status")).isEqualTo("delivered");
        receive(2, 1, 1).expect(202);
        assertStock(8, 8);

        receive(2, 3, 1).expect(409, "not_receivable");
        assertThat(receive(2, 2, 1).expect(202).text("/status")).isEqualTo("returned");
        assertThat(shop.api().getAll("/products/" + mug + "/movements"))
                .extracting(movement -> movement.get("kind").asString() + " " + movement.get("delta"))
                .containsExactly("returned 1", "returned 1", "shipped -3", "count 10");
        assertStock(9, 9);
    }

    @Test
    void a_return_with_a_label_follows_delivery_and_restocks_only_when_it_is_received() {
        delivery.report(id, DELIVERED);
        Reply labelled = post("/returns", Map.of("lines", mugs(3), "reason", "Too small", "label", true))
                .expect(202);
        assertThat(labelled.at("/shipments/1/label").asBoolean()).isTrue();
        assertThat(plan()).containsExactly("ship 3", "ship 3");

        delivery.report(id, 2, LABELLED);
        shop.api().post("/erasures", Map.of("orderIds", List.of(id))).expect(409, "order_open");
        delivery.report(id, 2, DELIVERED);

        post("/returns/2/void-label", Map.of()).expect(409, "not_voidable");
        assertThat(shop.order(id).text("/status")).isEqualTo("delivered");
        assertThat(shop.order(id).at("/shipment/id")).isEqualTo(shop.order(id).at("/shipments/0/id"));
        assertThat(shop.timeline(id)).endsWith("return_announced", "return_labelled", "return_moved");
        assertStock(7, 7);
        assertThat(receive(2, 3, 0).expect(202).text("/status")).isEqualTo("returned");
        assertStock(10, 10);
    }

    @Test
    void a_return_label_that_is_not_needed_is_voided_and_the_return_stands() {
        delivery.report(id, DELIVERED);
        post("/returns", Map.of("lines", mugs(1), "reason", "Chipped", "label", true))
                .expect(202);
        post("/returns", Map.of("lines", mugs(2), "reason", "Too small", "label", true))
                .expect(202);

        receive(2, 1, 0).expect(202);
        post("/returns/3/void-label", Map.of()).expect(202);
        delivery.reportWith(id, 3, VOIDED, Map.of());

        assertThat(plan()).containsExactly("ship 3", "cancel 1", "cancel 2");
        assertThat(delivery.parcel(id, 3).status()).isEqualTo(PENDING);
        assertThat(receive(3, 2, 0).expect(202).text("/status")).isEqualTo("returned");
    }

    @Test
    void a_packed_parcel_counts_as_off_the_shelf_and_shows_how_it_travels() {
        delivery.report(id, 1, ShipmentStatus.PACKING);
        assertThat(shop.stockOf(mug).number("/packed")).isZero();

        var cost = new Money("7.58", "USD");
        delivery.reportWith(
                id,
                1,
                LABELLED,
                Map.of(
                        "packed",
                        true,
                        "method",
                        "Post",
                        "service",
                        "Priority",
                        "cost",
                        cost,
                        "trackingUrl",
                        "https://track.example/1"));

        assertThat(delivery.parcel(id, 1))
                .extracting("packed", "method", "service", "cost", "trackingUrl")
                .containsExactly(true, "Post", "Priority", cost, "https://track.example/1");
        assertThat(shop.api().get("/exports/orders.csv?q=" + mug).body())
                .contains("Post,Priority,7.58 USD,https://track.example/1");
        assertThat(shop.api()
                        .post("/products/" + mug + "/counts", Map.of("onShelf", 7))
                        .number("/onHand"))
                .isEqualTo(10);
        delivery.report(id, DELIVERED);
        assertThat(shop.stockOf(mug).number("/packed")).isZero();
    }

    @Test
    void a_change_holds_only_for_the_order_that_was_read_whatever_has_become_of_its_label() {
        Api asRead = shop.api().withHeader("If-Match", shop.order(id).header("ETag"));
        delivery.reportWith(id, 1, LABELLED, Map.of("printed", true));

        asRead.post("/orders/" + id + "/split", Map.of("lines", mugs(1))).expect(202);

        asRead.post("/orders/" + id + "/cancel").expect(412, "changed_meanwhile");
        asRead.post("/orders/" + id + "/hold").expect(412, "changed_meanwhile");
        asRead.put("/orders/" + id + "/ship-to", shop.order(id).at("/shipTo")).expect(412, "changed_meanwhile");
        assertThat(plan()).containsExactly("wait 2", "draft 1");
        assertThat(shop.api().get("/orders/" + id + "/options").text("/awaitsDelivery"))
                .isEqualTo("true");
    }

    private Reply edit(OrderDraft wanted) {
        return shop.api()
                .put("/orders/" + id + "/lines", Map.of("lines", wanted.json().get("lines")));
    }

    private Reply receive(int sequence, int restocked, int writtenOff) {
        return post(
                "/returns/" + sequence + "/receive",
                Map.of(
                        "lines",
                        List.of(new ReceivedLine(mug, restocked, true), new ReceivedLine(mug, writtenOff, false))));
    }

    private Reply post(String action, Object body) {
        return shop.api().post("/orders/" + id + action, body);
    }

    private List<ParcelLine> mugs(int quantity) {
        return List.of(new ParcelLine(mug, quantity));
    }

    /** Each parcel's instruction and mugs. */
    private List<String> plan() {
        return shop.order(id)
                .at("/shipments")
                .valueStream()
                .map(parcel -> parcel.get("instruction").asString() + " " + parcel.at("/lines/0/quantity"))
                .toList();
    }

    private void assertStock(long onHand, long available) {
        assertThat(List.of(shop.onHand(mug), shop.available(mug))).containsExactly(onHand, available);
    }
}
