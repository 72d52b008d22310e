package dev.waybill.orders.order;

import static dev.waybill.contracts.ShipmentStatus.DELIVERED;
import static dev.waybill.contracts.ShipmentStatus.IN_TRANSIT;
import static dev.waybill.contracts.ShipmentStatus.LOST;
import static dev.waybill.contracts.ShipmentStatus.PENDING;
import static dev.waybill.contracts.ShipmentStatus.VOIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CollectingTest {

    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
    private static final Address HOME = new Address("Ada Example", "1 Main St", null, "Portland", "ME", "04101", "US");

    @Property(tries = 200, seed = "1")
    void however_it_is_split_and_whichever_parcel_leaves_first_the_sum_is_exact(
            @ForAll @IntRange(max = 100_000) int cents,
            @ForAll @IntRange(min = -2000, max = 2000) int extra,
            @ForAll @Size(max = 6) List<@IntRange(min = 1, max = 3) Integer> splits) {
        Order order = anOrder(21, BigDecimal.valueOf(cents, 2), BigDecimal.valueOf(extra, 2));

        for (int units : splits) {
            int added = split(order, units);
            if (units == 2) {
                report(order, added, IN_TRANSIT);
            }
        }

        assertThat(collected(order).stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo(BigDecimal.valueOf(Math.max(0, cents + extra), 2));
    }

    @Test
    void what_is_cancelled_is_not_collected() {
        Order order = anOrder(3, new BigDecimal("30.00"), new BigDecimal("5.00"));
        split(order, 1);
        report(order, 1, IN_TRANSIT);

        order.amend("shop", NOW).cancel();
        report(order, 2, VOIDED);

        assertThat(collected(order)).containsExactly("25.00", "0");
    }

    @Test
    void replacements_of_a_lost_parcel_collect_what_it_would_have() {
        Order order = anOrder(3, new BigDecimal("10.00"), BigDecimal.ZERO);
        report(order, 1, LOST);

        replace(order, 1);
        report(order, 2, DELIVERED);
        replace(order, 2);

        assertThat(collected(order)).containsExactly("10.00", "3.33", "6.67");
    }

    @Test
    void a_replacement_of_what_was_paid_for_collects_nothing() {
        Order order = anOrder(3, new BigDecimal("10.00"), BigDecimal.ZERO);
        report(order, 1, DELIVERED);

        replace(order, 3);

        assertThat(collected(order)).containsExactly("10.00", "0");
    }

    @Test
    void delivery_is_told_when_the_order_has_been_paid_meanwhile() {
        Order order = anOrder(1, new BigDecimal("10.00"), BigDecimal.ZERO);
        report(order, 1, PENDING);

        order.amend("shop", NOW).restate(order.terms().customer(), Particulars.NONE);

        assertThat(collected(order)).containsExactly("0");
        assertThat(order.planning().lags()).isTrue();
        assertThat(order.changes()).last().matches(change -> change.event().isForDelivery());
    }

    private static Order anOrder(int mugs, BigDecimal total, BigDecimal extra) {
        var terms = new OrderTerms(
                new UUID(1, 1),
                null,
                null,
                new Customer("Ada Example", null, null, false),
                "USD",
                false,
                false,
                null,
                null,
                null,
                "shop",
                NOW,
                null,
                null,
                new Particulars(null, null, null, true, Map.of()).withExtra(extra),
                null,
                null);
        var line = new ReservedLine(
                "MUG", "Mug", mugs, "1.00", 100, ReservedLine.Source.STOCK, total.toPlainString(), null);
        return Order.place(terms, List.of(line), HOME, Units.NONE);
    }

    /** Returns the sequence of the new parcel, once the split has settled. */
    private static int split(Order order, int mugs) {
        order.amend("shop", NOW).split(Units.of("MUG", mugs), null);
        order.planning()
                .settled()
                .where(parcel -> parcel.isOpen() && parcel.isTold())
                .forEach(parcel -> report(order, parcel.sequence(), PENDING));
        assertThat(order.planning().unsettled()).isEmpty();
        return order.snapshot().shipments().size();
    }

    private static void replace(Order order, int mugs) {
        order.amend("shop", NOW).reship("Gone", 1, Units.of("MUG", mugs), null, sku -> 100);
    }

    private static void report(Order order, int sequence, ShipmentStatus status) {
        OrderShipment parcel = order.snapshot().parcel(sequence).orElseThrow();
        var inForce = new ShipmentSnapshot.InForce(
                null,
                parcel.kind(),
                parcel.instruction(),
                parcel.lines(),
                false,
                null,
                parcel.replaces(),
                parcel.collect(),
                null);
        order.follow(
                new ShipmentSnapshot(
                        new UUID(2, sequence),
                        parcel.version() + 1,
                        order.id(),
                        order.state().sentVersion(),
                        status,
                        null,
                        null,
                        null,
                        HOME,
                        null,
                        null,
                        sequence,
                        inForce,
                        false,
                        false,
                        0,
                        null,
                        null,
                        null,
                        null,
                        null,
                        false),
                NOW);
    }

    private static List<String> collected(Order order) {
        return order.snapshot().shipments().stream()
                .map(parcel -> parcel.collect() == null ? "0" : parcel.collect().amount())
                .toList();
    }
}
