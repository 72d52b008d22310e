package dev.waybill.orders.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.servicekit.commit.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

/** Whatever is asked and whatever delivery reports, in any order. */
class OrderRulesTest {
    private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
    private static final Address HOME = new Address("Ada Example", "1 Main St", null, "Portland", "ME", "04101", "US");
    private static final int UNITS = 3;

    @Provide
    Arbitrary<BiConsumer<Order, Instant>> steps() {
        Arbitrary<BiConsumer<Order, Instant>> reports = Combinators.combine(
                        Arbitraries.of(ShipmentStatus.class),
                        Arbitraries.longs().between(1, 20))
                .as((status, version) ->
                        (order, now) -> order.follow(DeliveryDesk.snapshot(order.snapshot(), status, version), now));
        List<BiConsumer<Order, Instant>> requests = List.of(
                (order, now) -> order.cancel("shop", now),
                (order, now) -> order.release("shop", now),
                Order::expireHold,
                Order::askDelivery);
        return Arbitraries.oneOf(reports, Arbitraries.of(requests));
    }

    @Property(seed = "3", tries = 1000)
    void versions_grow_ends_are_final_and_each_unit_moves_once(
            @ForAll boolean held, @ForAll @Size(max = 12) List<@From("steps") BiConsumer<Order, Instant>> steps) {
        Order order = Order.place(terms(held), HOME);
        var stock = new long[] {UNITS, UNITS};

        for (int i = 0; i < steps.size(); i++) {
            Order before = order;
            Order next =
                    new Order(before.terms(), before.version(), before.status(), before.shipTo(), before.dispatch());
            var step = steps.get(i);
            Instant now = START.plusSeconds(i);
            Verdict<Order> verdict = Verdict.of(() -> {
                step.accept(next, now);
                return next;
            });

            if (verdict instanceof Verdict.Refused) {
                assertThat(next.needsSaving()).isFalse();
            }
            if (!next.snapshot().equals(before.snapshot())) {
                assertThat(next.version()).isGreaterThan(before.version());
            }
            if (before.status() == OrderStatus.CANCELLED || before.status() == OrderStatus.RETURNED) {
                assertThat(next.status()).isEqualTo(before.status());
            }
            assertThat(Order.hasLeft(next.status()) || !Order.hasLeft(before.status()))
                    .isTrue();
            next.stockMoves().forEach(move -> {
                stock[0] += move.onHand();
                stock[1] += move.reserved();
            });
            order = next;
        }

        assertThat(stock)
                .containsExactly(
                        switch (order.status()) {
                            case ON_HOLD, ACCEPTED, CANCEL_PENDING -> new long[] {UNITS, UNITS};
                            case SHIPPED, DELIVERED -> new long[] {0, 0};
                            case CANCELLED, RETURNED -> new long[] {UNITS, 0};
                        });
    }

    private static OrderTerms terms(boolean held) {
        return new OrderTerms(
                new UUID(1, 1),
                null,
                null,
                new Customer("Ada Example", null, null, false),
                "USD",
                List.of(new ReservedLine("MUG", "Mug", UNITS, "1.00", 350, ReservedLine.Source.STOCK)),
                "3.00",
                false,
                null,
                held ? START.plusSeconds(4) : null,
                null,
                "shop",
                START,
                null,
                null);
    }
}
