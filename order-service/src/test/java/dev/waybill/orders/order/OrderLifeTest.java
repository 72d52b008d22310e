package dev.waybill.orders.order;

import static dev.waybill.contracts.ShipmentStatus.DELIVERED;
import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LABELLED;
import static dev.waybill.contracts.ShipmentStatus.RETURNED;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static dev.waybill.contracts.ShipmentStatus.VOIDING;
import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderLifeTest {
    private final Shop shop = Shop.shared();
    private final DeliveryDesk delivery = shop.delivery();
    private final String mug = shop.product(10);
    private final String id = shop.placed(anOrder().line(mug, 3));

    @Test
    void an_order_follows_its_parcel_and_its_units_leave_with_it() {
        delivery.report(id, LABELLED);
        assertThat(shop.onHand(mug)).isEqualTo(10);
        delivery.report(id, IN_TRANSIT);
        delivery.report(id, DELIVERED);

        assertThat(shop.order(id).text("/status")).isEqualTo("delivered");
        assertThat(shop.timeline(id)).containsExactly("accepted", "labelled", "shipped", "delivered");
        assertStock(7, 7);
    }

    @Test
    void messages_reversed_and_repeated_end_in_the_same_state_and_stock() {
        var inOrder = Stream.of(LABELLED, IN_TRANSIT, RETURNED)
                .map(status -> delivery.snapshot(id, status))
                .toList();

        for (int index : List.of(2, 1, 0, 2, 1)) {
            delivery.send(List.of(inOrder.get(index)));
            delivery.awaitHandled();
        }

        assertThat(shop.order(id).text("/status")).isEqualTo("returned");
        assertStock(10, 10);
    }

    @Test
    void a_cancel_gives_the_stock_back_only_when_delivery_has_voided_the_label() {
        assertThat(cancel().expect(202).text("/status")).isEqualTo("cancel_pending");
        cancel().expect(202);
        delivery.report(id, VOIDING);
        assertStock(10, 7);

        delivery.report(id, VOIDED);

        assertThat(cancel().expect(202).text("/status")).isEqualTo("cancelled");
        Shop.eventually(
                () -> assertThat(delivery.topics(id)).containsExactly("order.accepted", "order.cancel_requested"));
        assertStock(10, 10);
    }

    @Test
    void a_label_made_before_delivery_heard_of_the_cancel_does_not_fail_it() {
        ShipmentSnapshot early = delivery.snapshot(id, LABELLED);
        cancel();

        delivery.send(List.of(early));
        delivery.awaitHandled();

        assertThat(shop.order(id).text("/status")).isEqualTo("cancel_pending");
    }

    @Test
    void a_parcel_that_left_first_wins_against_the_cancel() {
        ShipmentSnapshot gone = delivery.snapshot(id, IN_TRANSIT);
        cancel();

        delivery.send(List.of(gone));

        shop.awaitStatus(id, "shipped");
        assertThat(shop.timeline(id)).containsSubsequence("cancel_requested", "cancel_failed", "shipped");
        cancel().expect(409, "not_cancellable");
        assertStock(7, 7);
    }

    @Test
    void a_correction_is_sent_to_delivery_once() {
        correct("2 Elm St").expect(200);
        correct("2 Elm St").expect(200);

        Shop.eventually(() -> assertThat(delivery.topics(id)).containsExactly("order.accepted", "order.corrected"));
        assertThat(delivery.received(id).get(1).at("/data/shipTo/street1").asString())
                .isEqualTo("2 Elm St");
    }

    @Test
    void a_parcel_that_left_before_the_correction_shows_the_address_that_was_used() {
        ShipmentSnapshot gone = delivery.snapshot(id, IN_TRANSIT);
        correct("2 Elm St").expect(200);

        delivery.send(List.of(gone));

        shop.awaitStatus(id, "shipped");
        assertThat(shop.order(id).text("/shipTo/street1")).isEqualTo("1 Main St");
        assertThat(shop.timeline(id)).contains("correction_failed");
        correct("3 Oak St").expect(409, "not_correctable");
    }

    private Reply cancel() {
        return shop.api().post("/orders/" + id + "/cancel");
    }

    private Reply correct(String street) {
        return shop.api()
                .put(
                        "/orders/" + id + "/ship-to",
                        anOrder().with("/shipTo/street1", street).json().get("shipTo"));
    }

    private void assertStock(long onHand, long available) {
        assertThat(List.of(shop.onHand(mug), shop.available(mug))).containsExactly(onHand, available);
    }
}
