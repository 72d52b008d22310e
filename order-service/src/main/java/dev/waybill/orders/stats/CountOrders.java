package dev.waybill.orders.stats;

import static java.util.stream.Collectors.groupingBy;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.orders.order.OrderChange;
import dev.waybill.orders.order.OrderObserver;
import dev.waybill.servicekit.stats.MinuteCounts;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Counts what happens to orders, for the charts. */
@Component
class CountOrders implements OrderObserver {
    static final String PLACED = "placed";
    static final String TIME_TO_LABEL = "time_to_label";

    private final MinuteCounts counts;

    CountOrders(MinuteCounts counts) {
        this.counts = counts;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        changes.stream()
                .collect(groupingBy(CountOrders::nameOf, Collectors.counting()))
                .forEach(counts::add);
        counts.time(
                TIME_TO_LABEL,
                changes.stream()
                        .filter(change -> change.event() == OrderEvent.LABELLED && wasFreeToShip(change))
                        .map(change -> Duration.between(change.order().createdAt(), change.at()))
                        .toList());
    }

    private static String nameOf(OrderChange change) {
        return change.at().equals(change.order().createdAt())
                ? PLACED
                : change.event().wireName();
    }

    /** A wait that the shop asked for, or a label that a later change called for, says nothing about Waybill or the carrier. */
    private static boolean wasFreeToShip(OrderChange change) {
        OrderSnapshot order = change.order();
        return change.asPlaced()
                && order.shipAfter() == null
                && order.shipments().stream().noneMatch(OrderShipment::packed);
    }
}
