package dev.waybill.orders.store.follow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.plan.Units;
import dev.waybill.orders.store.Doubt;
import dev.waybill.orders.store.StoreOrder.Fulfilment;
import dev.waybill.orders.store.StoreOrder.State;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FollowingTest {

    private final FollowedOrder shop = new FollowedOrder();
    private final Order order = shop.order;

    @ParameterizedTest
    @EnumSource(names = {"CANCELLED", "FULFILLED"})
    void an_order_that_the_store_no_longer_wants_shipped_is_cancelled(State state) {
        shop.state = state;

        assertThat(shop.read()).isEmpty();
        assertThat(order.status()).isEqualTo(OrderStatus.CANCELLED);
    }

    @Test
    void a_cancel_after_the_parcel_has_left_needs_attention_once() {
        shop.leave(1);
        shop.state = State.CANCELLED;

        assertThat(shop.read()).singleElement().asString().contains("cancelled", "2 × MUG, 1 × TEA had left");
        assertThat(shop.read()).isEmpty();
    }

    @Test
    void a_refunded_line_is_taken_out_and_the_rest_ships() {
        shop.quantities.put("TEA", 0);

        assertThat(shop.read()).isEmpty();
        assertThat(shop.ordered()).isEqualTo(Map.of("MUG", 2));
        assertThat(order.status()).isEqualTo(OrderStatus.ACCEPTED);
    }

    @Test
    void a_refund_takes_the_units_that_are_still_here_and_names_those_that_have_left() {
        shop.here().split(Units.of("MUG", 1), null);
        shop.leave(1);
        shop.quantities.put("MUG", 0);

        assertThat(shop.read()).singleElement().asString().contains("1 × MUG, which had left");
        assertThat(shop.ordered()).isEqualTo(Map.of("MUG", 1, "TEA", 1));
        assertThat(order.status()).isEqualTo(OrderStatus.SHIPPED);
    }

    @Test
    void a_line_that_is_added_after_the_last_parcel_waits_for_a_person() {
        shop.leave(1);
        shop.quantities.put("CAP", 1);

        assertThat(shop.read()).singleElement().asString().contains("added 1 × CAP");
        assertThat(order.status()).isEqualTo(OrderStatus.SHIPPED);
    }

    @Test
    void a_quantity_that_was_corrected_here_stands_until_the_store_changes_that_product() {
        shop.here()
                .edit(
                        shop.described(List.of(
                                new OrderRequest.Line("MUG", 5, "4.00"), new OrderRequest.Line("TEA", 1, "4.00"))),
                        shop::spare);

        shop.quantities.put("TEA", 3);
        shop.read();
        assertThat(shop.ordered()).isEqualTo(Map.of("MUG", 5, "TEA", 3));

        shop.quantities.put("MUG", 1);
        shop.read();
        assertThat(shop.ordered()).isEqualTo(Map.of("MUG", 1, "TEA", 3));
    }

    @Test
    void a_corrected_field_of_the_address_stands_until_the_store_changes_it_or_the_customer_moves() {
        shop.here().correctAddress(address("Ada Example", "1 Main St", "Flat 4", "04101"));

        shop.address = address("Bob Example", "1 Main St", null, "04101");
        shop.read();
        assertThat(order.planning().shipTo()).isEqualTo(address("Bob Example", "1 Main St", "Flat 4", "04101"));

        shop.address = address("Bob Example", "9 Hill Rd", null, "04102");
        shop.read();
        assertThat(order.planning().shipTo()).isEqualTo(shop.address);
    }

    @Test
    void a_new_address_that_cannot_be_used_holds_the_order_for_a_person() {
        shop.address = address("Ada Example", "9 Hill Rd", null, null);

        assertThat(shop.read()).singleElement().asString().contains("postcode", "on hold");
        assertThat(shop.read()).isEmpty();
        assertThat(order.status()).isEqualTo(OrderStatus.ON_HOLD);
    }

    @Test
    void a_new_address_after_the_parcel_has_left_needs_attention() {
        shop.leave(1);
        shop.address = address("Ada Example", "9 Hill Rd", null, "04102");

        assertThat(shop.read()).singleElement().asString().contains("redirect");
        assertThat(order.planning().shipTo()).isEqualTo(FollowedOrder.HOME);
    }

    @Test
    void the_store_releases_its_own_hold_and_not_a_persons() {
        assertThat(List.of(statusIn(State.HELD), statusIn(State.READY)))
                .containsExactly(OrderStatus.ON_HOLD, OrderStatus.ACCEPTED);

        shop.here().hold();

        assertThat(List.of(statusIn(State.HELD), statusIn(State.READY))).containsOnly(OrderStatus.ON_HOLD);
    }

    @Test
    void a_persons_release_stands_while_the_store_still_holds() {
        statusIn(State.HELD);

        shop.here().release();

        assertThat(statusIn(State.HELD)).isEqualTo(OrderStatus.ACCEPTED);
    }

    @Test
    void units_that_others_have_fulfilled_are_taken_out_and_our_own_are_not() {
        shop.fulfilments.add(new Fulfilment(Set.of("THEIRS"), Map.of("MUG", 1)));
        shop.fulfilments.add(new Fulfilment(Set.of("OURS"), Map.of("MUG", 1, "TEA", 1)));

        assertThat(statusIn(State.FULFILLED)).isEqualTo(OrderStatus.ACCEPTED);
        assertThat(shop.ordered()).isEqualTo(Map.of("MUG", 1, "TEA", 1));
    }

    @Test
    void our_own_completion_cancels_nothing_that_is_still_to_leave() {
        shop.completedByUs = true;

        assertThat(statusIn(State.FULFILLED)).isEqualTo(OrderStatus.ACCEPTED);
    }

    @Test
    void an_order_that_came_another_way_waits_for_a_person_if_the_store_differs() {
        shop.quantities.put("MUG", 1);

        assertThat(shop.meet()).singleElement().asString().contains("The store has 1 × MUG");
        assertThat(statusIn(State.READY)).isEqualTo(OrderStatus.ON_HOLD);
    }

    @Test
    void whatever_the_store_does_and_whichever_readings_are_missed_the_order_ends_as_the_store_has_it() {
        var random = new Random(14);
        for (int run = 0; run < 100; run++) {
            var one = new FollowedOrder();
            for (int step = 0; step < 12; step++) {
                switch (random.nextInt(4)) {
                    case 0 -> one.quantities.put(random.nextBoolean() ? "TEA" : "CAP", random.nextInt(4));
                    case 1 ->
                        one.state =
                                List.of(State.READY, State.HELD, State.UNPAID).get(random.nextInt(3));
                    case 2 ->
                        one.address = address(
                                "Ada Example", random.nextInt(3) + " Main St", null, "0410" + random.nextInt(3));
                    default -> assertThat(one.read()).isEmpty();
                }
            }
            one.read();
            long version = one.order.state().version();
            one.read();

            one.quantities.values().removeIf(quantity -> quantity == 0);
            assertThat(one.ordered()).isEqualTo(one.quantities);
            assertThat(one.order.planning().shipTo()).isEqualTo(one.address);
            assertThat(one.order.status())
                    .isEqualTo(one.state == State.READY ? OrderStatus.ACCEPTED : OrderStatus.ON_HOLD);
            assertThat(one.order.state().version()).isEqualTo(version);
        }
    }

    @Test
    void a_late_risk_of_fraud_holds_the_order_once_and_a_persons_release_stands() {
        shop.doubts.add(Doubt.NOT_ASSESSED);
        assertThat(shop.read()).isEmpty();

        shop.doubts.set(0, Doubt.HIGH_RISK);
        assertThat(shop.read()).singleElement().asString().contains("high risk", "on hold");
        assertThat(order.status()).isEqualTo(OrderStatus.ON_HOLD);

        shop.here().release();
        shop.doubts.clear();
        shop.read();
        shop.doubts.add(Doubt.HIGH_RISK);

        assertThat(shop.read()).isEmpty();
        assertThat(order.status()).isEqualTo(OrderStatus.ACCEPTED);
    }

    @Test
    void the_end_of_the_stores_hold_does_not_release_an_order_that_came_under_suspicion_meanwhile() {
        shop.state = State.HELD;
        shop.read();
        shop.doubts.add(Doubt.HIGH_RISK);
        shop.state = State.READY;

        shop.read();
        shop.read();

        assertThat(order.status()).isEqualTo(OrderStatus.ON_HOLD);
    }

    @Test
    void a_risk_that_is_found_after_the_parcel_has_left_needs_attention_once() {
        shop.leave(1);
        shop.doubts.add(Doubt.HIGH_RISK);

        assertThat(shop.read()).singleElement().asString().contains("high risk", "had left");
        assertThat(shop.read()).isEmpty();
    }

    private OrderStatus statusIn(State state) {
        shop.state = state;
        assertThat(shop.read()).isEmpty();
        return order.status();
    }

    private static Address address(String name, String street, String flat, String postcode) {
        return new Address(name, street, flat, "Portland", "ME", postcode, "US");
    }
}
