package dev.waybill.orders.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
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
    private static final List<ReservedLine> LINES =
            List.of(new ReservedLine("MUG", "Mug", UNITS, "1.00", 350, ReservedLine.Source.STOCK));

    @Provide
    Arbitrary<BiConsumer<Order, Instant>> steps() {
        Arbitrary<BiConsumer<Order, Instant>> reports = Combinators.combine(
                        Arbitraries.of(ShipmentStatus.class),
                        Arbitraries.longs().between(1, 20))
                .as((status, version) -> (order, now) -> {
                    if (order.state().sentVersion() != 0) {
                        order.follow(report(order, status, version), now);
                    }
                });
        List<BiConsumer<Order, Instant>> requests = List.of(
                (order, now) -> order.amend("shop", now).cancel(),
                (order, now) -> order.amend("shop", now).release(),
                (order, now) -> order.amend(null, now).expireHold(),
                (order, now) -> {
                    if (order.planning().awaitsAnAnswer()) {
                        order.askDelivery(now);
                    }
                });
        return Arbitraries.oneOf(reports, Arbitraries.of(requests));
    }

    @Property(seed = "3", tries = 1000)
    void versions_grow_ends_are_final_and_each_unit_moves_once(
            @ForAll boolean held, @ForAll @Size(max = 12) List<@From("steps") BiConsumer<Order, Instant>> steps) {
        Order order = Order.place(terms(held), LINES, HOME, Units.NONE);
        var stock = new long[] {UNITS, UNITS};

        for (int i = 0; i < steps.size(); i++) {
            Order before = order;
            Order next = new Order(before.terms(), before.state());
            var step = steps.get(i);
            Instant now = START.plusSeconds(i);
            try {
                step.accept(next, now);
            } catch (NotAllowed refused) {
                assertThat(next.needsSaving()).isFalse();
            }
            if (!next.snapshot().equals(before.snapshot())) {
                assertThat(next.state().version()).isGreaterThan(before.state().version());
            }
            // Units that are seen to leave are gone, even from an order that was cancelled.
            if ((before.status() == OrderStatus.CANCELLED && !hasLeft(next))
                    || before.status() == OrderStatus.RETURNED) {
                assertThat(next.status()).isEqualTo(before.status());
            }
            assertThat(hasLeft(next) || !hasLeft(before)).isTrue();
            next.stockChange().moves().forEach(move -> {
                stock[0] += move.onHand();
                stock[1] += move.reserved();
            });
            order = next;
        }

        assertThat(stock)
                .containsExactly(
                        switch (order.status()) {
                            case ON_HOLD, ACCEPTED, CANCEL_PENDING -> new long[] {UNITS, UNITS};
                            case BACKORDERED, PARTLY_SHIPPED -> throw new AssertionError(order.status());
                            case SHIPPED, DELIVERED -> new long[] {0, 0};
                            case CANCELLED, RETURNED -> new long[] {UNITS, 0};
                        });
    }

    private static boolean hasLeft(Order order) {
        return order.planning().settled().has(Parcel::hasLeft);
    }

    /** As release 1 sent it, without a plan. */
    private static ShipmentSnapshot report(Order order, ShipmentStatus status, long version) {
        return new ShipmentSnapshot(
                order.id(),
                version,
                order.id(),
                order.state().version(),
                status,
                null,
                null,
                null,
                HOME,
                null,
                null,
                0,
                null,
                false,
                false,
                0,
                null,
                null,
                null,
                null,
                null,
                false);
    }

    private static OrderTerms terms(boolean held) {
        return new OrderTerms(
                new UUID(1, 1),
                null,
                null,
                new Customer("Ada Example", null, null, false),
                "USD",
                false,
                false,
                null,
                held ? START.plusSeconds(4) : null,
                null,
                "shop",
                START,
                null,
                null,
                Particulars.NONE,
                null,
                null);
    }
}
