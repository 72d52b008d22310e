package dev.waybill.orders.store.writeback;

import static dev.waybill.orders.ConnectedShop.SHOP;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.store.Connected;
import dev.waybill.orders.store.follow.Link;
import dev.waybill.orders.store.follow.Links;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Shopkeeper;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WritingBackTest {

    @AutoClose
    private final Connected store = new Connected().start();

    private final Shopkeeper keeper = store.keeper;
    private final DeliveryDesk delivery = SHOP.delivery();
    private final long order = keeper.place(store.usual());
    private final String id = store.taken(order);

    @Test
    void each_parcel_gets_one_note_and_the_last_completes_the_order() {
        delivery.split(id, store.tea, 1);

        delivery.report(id, 1, ShipmentStatus.IN_TRANSIT);
        eventually(() -> assertThat(keeper.order(order).notes()).hasSize(1));
        store.awaitQuiet();
        assertThat(keeper.order(order).fulfilled()).isFalse();
        delivery.report(id, 2, ShipmentStatus.IN_TRANSIT);

        awaitCompleted();
        assertThat(keeper.order(order).notes())
                .satisfiesExactly(
                        first -> assertThat(first)
                                .contains(delivery.parcel(id, 1).trackingCode(), "2 × Mug &amp; saucer"),
                        second -> assertThat(second)
                                .contains(delivery.parcel(id, 2).trackingCode()));
        assertThat(SHOP.order(id).text("/status")).isEqualTo("shipped");
        assertThat(store.problems()).isEmpty();
    }

    @Test
    void a_write_whose_reply_is_lost_is_not_made_again() {
        keeper.failNext(Operation.ADD_NOTE, Fault.DROP_REPLY, 1);
        keeper.failNext(Operation.UPDATE_ORDER, Fault.LATE_SERVER_ERROR, 1);

        delivery.report(id, ShipmentStatus.IN_TRANSIT);

        awaitCompleted();
        assertThat(keeper.order(order).notes()).hasSize(1);
        assertThat(keeper.order(order).emails()).hasSize(2);
    }

    @Test
    void a_database_that_has_forgotten_its_writes_makes_none_again() {
        delivery.report(id, ShipmentStatus.IN_TRANSIT);
        awaitCompleted();

        SHOP.db()
                .sql("update store_orders set told = '{}', completion = 'none', open = true where order_id = ?::uuid")
                .param(id)
                .update();
        store.sync();

        eventually(() -> assertThat(SHOP.bean(Links.class)
                        .find(UUID.fromString(store.id), "" + order)
                        .orElseThrow()
                        .completion())
                .isEqualTo(Link.Completion.DONE));
        assertThat(keeper.order(order).emails()).hasSize(2);
        assertThat(store.problems()).isEmpty();
    }

    @Test
    void what_left_while_the_key_was_revoked_is_written_back_afterwards() {
        keeper.mishap(Mishap.REVOKED_KEY);
        store.problem("store_fault", "refused the key");
        delivery.report(id, ShipmentStatus.IN_TRANSIT);

        keeper.mishap(Mishap.NONE);

        awaitCompleted();
        assertThat(keeper.order(order).notes()).hasSize(1);
    }

    @Test
    void an_order_that_was_on_hold_there_when_it_left_is_completed_once_it_is_released() {
        keeper.hold(order);
        SHOP.awaitStatus(id, "on_hold");
        delivery.report(id, ShipmentStatus.IN_TRANSIT);
        eventually(() -> assertThat(keeper.order(order).notes()).hasSize(1));
        store.awaitQuiet();
        assertThat(keeper.order(order).fulfilled()).isFalse();

        keeper.release(order);

        awaitCompleted();
    }

    @Test
    void completing_an_order_does_not_pass_for_the_payment_that_the_driver_is_to_collect() {
        long cash = keeper.place(store.usual().payment(NewOrder.Payment.CASH_ON_DELIVERY));
        String taken = store.taken(cash);

        delivery.report(taken, ShipmentStatus.IN_TRANSIT);
        eventually(() -> assertThat(keeper.order(cash).fulfilled()).isTrue());
        store.awaitQuiet();

        assertThat(store.problems()).isEmpty();
    }

    private void awaitCompleted() {
        eventually(() -> assertThat(keeper.order(order).fulfilled()).isTrue());
        store.awaitQuiet();
        assertThat(keeper.order(order).completions()).isEqualTo(1);
    }
}
