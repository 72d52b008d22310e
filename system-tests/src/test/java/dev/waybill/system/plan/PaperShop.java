package dev.waybill.system.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.delivery.plan.OrderNews;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderTerms;
import dev.waybill.orders.order.Particulars;
import dev.waybill.orders.order.TimelineEntry;
import dev.waybill.orders.plan.NotAllowed;
import dev.waybill.orders.plan.ReservedLine;
import dev.waybill.orders.plan.Units;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;

/** The order service's own rules for one order, with a stock that only its moves change, and no database. */
final class PaperShop {
    static final List<String> SKUS = List.of("MUG", "CAP", "TEA");

    static final class Count {
        long received;
        long onHand;
        long ledger;
        long reserved;
        long backordered;
        long printed;
    }

    final Map<String, Count> stock = new TreeMap<>();
    final List<OrderChange> announced = new ArrayList<>();
    final List<TimelineEntry> timeline = new ArrayList<>();

    private final Consumer<OrderNews> delivery;
    private Order order;

    PaperShop(
            Units onHand,
            Units ordered,
            boolean held,
            boolean waitForStock,
            boolean collect,
            Instant now,
            Consumer<OrderNews> delivery) {
        this.delivery = delivery;
        Units missing = waitForStock ? ordered.minus(onHand) : Units.NONE;
        for (String sku : SKUS) {
            stock.put(sku, new Count());
            receive(sku, waitForStock ? onHand.count(sku) : onHand.count(sku) + ordered.count(sku));
            stock.get(sku).reserved = ordered.minus(missing).count(sku);
            stock.get(sku).backordered = missing.count(sku);
        }
        var terms = new OrderTerms(
                new UUID(1, 1),
                "web-1",
                null,
                new Customer("Ada Example", null, null, false),
                "USD",
                false,
                waitForStock,
                null,
                held ? now.plus(Duration.ofDays(1)) : null,
                null,
                "shop",
                now,
                null,
                null,
                new Particulars(null, null, null, collect, Map.of()),
                null,
                null);
        save(Order.place(terms, linesOf(ordered), address(0), missing));
    }

    static Address address(int number) {
        return new Address("Ada Example", number + " Main St", null, "Portland", "ME", "04101", "US");
    }

    static List<ReservedLine> linesOf(Units units) {
        return units.lines().stream()
                .map(line -> new ReservedLine(
                        line.sku(), line.sku(), line.quantity(), "2.50", 100, ReservedLine.Source.STOCK))
                .toList();
    }

    Order order() {
        return order;
    }

    long spare(String sku) {
        Count count = stock.get(sku);
        return Math.max(0, count.onHand - count.reserved - count.backordered);
    }

    void receive(String sku, long units) {
        Count count = stock.get(sku);
        count.received += units;
        count.onHand += units;
        count.ledger += units;
    }

    void fillBackorders(Instant now) {
        Units missing = order.planning().missing();
        Units arrived = missing.atMost(missing.each(sku -> stock.get(sku).onHand - stock.get(sku).reserved));
        if (!arrived.isEmpty()) {
            change(it -> it.supply(arrived, now));
        }
    }

    void hear(ShipmentSnapshot report, Instant now) {
        assertThat(order.isBehind(report)).as("taken for a restore: %s", report).isFalse();
        change(it -> it.follow(report, now));
    }

    /** Returns whether it was allowed. */
    boolean change(Consumer<Order> change) {
        var next = new Order(order.terms(), order.state());
        try {
            change.accept(next);
        } catch (NotAllowed refused) {
            assertThat(next.state()).as("after a refusal").isEqualTo(order.state());
            assertThat(next.changes()).isEmpty();
            return false;
        }
        if (!next.snapshot().equals(order.snapshot())) {
            assertThat(next.state().version()).isGreaterThan(order.state().version());
        }
        next.stockChange().moves().forEach(move -> {
            Count count = stock.get(move.sku());
            long overBefore = Math.max(0, count.reserved - count.onHand);
            count.onHand += move.onHand();
            count.reserved += move.reserved();
            count.backordered += move.backordered();
            count.printed += move.printed();
            assertThat(move.fact() || count.reserved - count.onHand <= overBefore)
                    .as("the stock allows %s", move)
                    .isTrue();
        });
        next.stockChange().entries().forEach(entry -> stock.get(entry.sku()).ledger += entry.delta());
        save(next);
        return true;
    }

    private void save(Order changed) {
        order = changed;
        timeline.addAll(changed.history());
        for (OrderChange change : changed.changes()) {
            if (change.event().isForDelivery()) {
                delivery.accept(new OrderNews(change.order(), change.at(), change.event() == OrderEvent.QUERIED, null));
            }
            if (change.event() != OrderEvent.QUERIED) {
                announced.add(change);
            }
        }
    }
}
