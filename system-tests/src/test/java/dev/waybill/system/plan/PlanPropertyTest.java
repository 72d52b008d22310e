package dev.waybill.system.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.TimelineEntry;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Plan;
import dev.waybill.orders.plan.Planning;
import dev.waybill.orders.plan.Units;
import dev.waybill.testkit.Scale;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules of both services against each other, without a server. */
class PlanPropertyTest {
    private static final int STEPS = 120;

    /** Seeds that reach a replacement for a product that is taken off the order, and one that comes back with cash due. */
    private static final List<Integer> RARE = List.of(3371, 9100);

    @Test
    void every_unit_is_in_one_parcel_and_the_stock_equals_its_movements_whatever_happens() {
        Set<String> seen = new TreeSet<>();
        for (int seed : IntStream.concat(RARE.stream().mapToInt(it -> it), IntStream.range(0, Scale.of(1000, 30_000)))
                .toArray()) {
            var trade = new PaperTrade(seed);
            try {
                for (int step = 0; step < STEPS; step++) {
                    trade.step();
                    checkAlways(trade);
                }
                assertThat(trade.rest()).as("it comes to rest").isTrue();
                checkAlways(trade);
                checkPlanAtRest(trade);
                checkStockAtRest(trade);
                checkReturnsAtRest(trade);
                checkCashAtRest(trade);
                checkNothingWasLostUnsaid(trade);
                checkEvents(trade.shop.announced);
            } catch (AssertionError | RuntimeException broken) {
                throw new AssertionError("With seed " + seed + ", after " + entriesOf(trade.shop.timeline), broken);
            }
            seen.addAll(entriesOf(trade.shop.timeline));
        }
        assertThat(seen)
                .as("what chance has reached")
                .contains(
                        "edit_failed",
                        "split_failed",
                        "cancel_failed",
                        "hold_failed",
                        "correction_failed",
                        "stock_arrived")
                .contains("replacement_stopped", "return_received", "returned", "scan_taken_back", "parcel_cancelled")
                .contains("return_labelled", "return_moved", "return_label_withdrawn");
    }

    private static void checkAlways(PaperTrade trade) {
        Planning planning = trade.shop.order().planning();
        for (Plan plan : List.of(planning.settled(), planning.wanted())) {
            require(plan.units(Parcel::isOutbound).equals(plan.ordered()), "each unit is in one parcel", plan);
        }
        for (Shipment shipment : trade.depot.shipments()) {
            Parcel parcel = parcelOf(shipment, planning);
            require(
                    shipment.label() == null || parcel.units().equals(trade.depot.underTheLabelOf(shipment)),
                    "a label is for what the plan in force puts in its parcel",
                    shipment);
        }
        Units atTheShop = planning.settled()
                .units(Parcel::isAtTheShop)
                .atLeast(planning.wanted().units(Parcel::isAtTheShop));
        trade.shop.stock.forEach((sku, count) -> {
            require(count.onHand == count.ledger, "the stock equals its movements", sku);
            require(count.backordered == planning.missing().count(sku), "what is waited for is counted", sku);
            require(count.reserved + count.backordered >= atTheShop.count(sku), "stock is held for both plans", sku);
        });
        require(
                trade.shop.order().terms().waitForStock() || planning.missing().isEmpty(),
                "only on request is stock waited for",
                planning);
    }

    private static void checkPlanAtRest(PaperTrade trade) {
        Planning planning = trade.shop.order().planning();
        assertThat(planning.unsettled()).isEmpty();
        assertThat(trade.depot.shipments()).hasSameSizeAs(planning.settled().where(Parcel::isTold));
        for (Shipment shipment : trade.depot.shipments()) {
            Parcel parcel = parcelOf(shipment, planning);
            assertThat(parcel.lastHeard()).isEqualTo(shipment.status());
            if (shipment.label() != null && shipment.attention() == null) {
                assertThat(PaperDepot.VIEWS.report(shipment).shipTo()).isEqualTo(planning.addressOf(parcel));
            }
        }
        boolean held = trade.shop.order().status() == OrderStatus.ON_HOLD;
        for (Parcel parcel : planning.settled().where(Parcel::isAtTheShop)) {
            boolean refundRefused = "Refused.".equals(parcel.toContract(null).attention());
            if (held) {
                assertThat(parcel.status() == ShipmentStatus.PENDING || refundRefused)
                        .as("held: %s", parcel)
                        .isTrue();
            } else if (planning.missing().atMost(parcel.units()).isEmpty()) {
                assertThat(parcel.status()).isEqualTo(ShipmentStatus.LABELLED);
            }
        }
    }

    /** By what delivery saw leave and come back, not by the order's own account. */
    private static void checkStockAtRest(PaperTrade trade) {
        Plan plan = trade.shop.order().planning().settled();
        Units away = trade.depot.shipments().stream()
                .filter(shipment -> shipment.consignment().kind() != ShipmentKind.RETURN)
                .filter(shipment -> shipment.hasLeft() && shipment.status() != ShipmentStatus.RETURNED)
                .map(trade.depot::underTheLabelOf)
                .reduce(Units.NONE, Units::plus);
        Units restocked = plan.parcels().stream().map(Parcel::restocked).reduce(Units.NONE, Units::plus);
        trade.shop.stock.forEach((sku, count) -> {
            assertThat(count.onHand).isEqualTo(count.received - away.count(sku) + restocked.count(sku));
            assertThat(count.reserved + count.backordered)
                    .isEqualTo(plan.units(Parcel::isAtTheShop).count(sku));
            assertThat(count.printed)
                    .isBetween(0L, plan.units(Parcel::isAtTheShop).count(sku));
        });
    }

    private static void checkReturnsAtRest(PaperTrade trade) {
        OrderSnapshot order = trade.shop.order().snapshot();
        for (Parcel parcel : trade.shop.order().planning().settled().where(Parcel::isReturn)) {
            assertThat(parcel.isTold()).isEqualTo(parcel.details().label());
            if (parcel.isTold() && !parcel.lastHeard().hasLeft()) {
                assertThat(parcel.lastHeard())
                        .isEqualTo(parcel.cancelled() ? ShipmentStatus.VOIDED : ShipmentStatus.LABELLED);
            }
            assertThat(order.shipment().id())
                    .isNotEqualTo(parcel.toContract(null).id());
            assertThat(trade.shop.announced)
                    .filteredOn(change -> Objects.equals(change.parcel(), parcel.sequence()))
                    .extracting(OrderChange::event)
                    .doesNotContain(
                            OrderEvent.LABELLED,
                            OrderEvent.PARCEL_SHIPPED,
                            OrderEvent.PARCEL_DELIVERED,
                            OrderEvent.OUT_FOR_DELIVERY,
                            OrderEvent.LOST);
        }
    }

    /** By what delivery would ask for at the door. */
    private static void checkCashAtRest(PaperTrade trade) {
        OrderSnapshot order = trade.shop.order().snapshot();
        for (Shipment shipment : trade.depot.shipments()) {
            Parcel parcel = parcelOf(shipment, trade.shop.order().planning());
            Money asked = PaperDepot.VIEWS.of(shipment).collect();
            if (shipment.label() != null && parcel.instruction() == Instruction.SHIP) {
                assertThat(asked)
                        .as("parcel %s", parcel)
                        .isEqualTo(order.parcel(parcel.sequence()).orElseThrow().collect());
                if (parcel.isOutbound() && order.collect()) {
                    assertThat(asked.amount()).isEqualTo(OrderLine.times("2.50", (int)
                            parcel.units().total()));
                }
            }
        }
    }

    private static void checkNothingWasLostUnsaid(PaperTrade trade) {
        List<String> entries = entriesOf(trade.shop.timeline);
        Plan plan = trade.shop.order().planning().settled();
        if (!plan.ordered().equals(trade.edited)) {
            assertThat(entries.subList(trade.editedAt, entries.size())).contains("edit_failed");
        }
        trade.cancelled.forEach((sequence, at) -> {
            if (!plan.parcel(sequence).orElseThrow().isVoid()) {
                assertThat(entries.subList(at, entries.size())).contains("cancel_failed");
            }
        });
    }

    private static void checkEvents(List<OrderChange> announced) {
        assertThat(announced.stream()
                        .map(change -> change.order().version() + "/" + change.event() + "/" + change.parcel()))
                .doesNotHaveDuplicates();
        assertThat(announced.stream()
                        .map(OrderChange::event)
                        .filter(Set.of(OrderEvent.SHIPPED, OrderEvent.DELIVERED)::contains))
                .doesNotHaveDuplicates();
    }

    private static Parcel parcelOf(Shipment shipment, Planning planning) {
        return planning.settled().parcel(shipment.consignment().sequence()).orElseThrow();
    }

    private static List<String> entriesOf(List<TimelineEntry> timeline) {
        return timeline.stream().map(TimelineEntry::event).toList();
    }

    /** Cheaper than an assertion, at every step of every trade. */
    private static void require(boolean holds, String rule, Object where) {
        if (!holds) {
            throw new AssertionError("Broken: " + rule + ". " + where);
        }
    }
}
