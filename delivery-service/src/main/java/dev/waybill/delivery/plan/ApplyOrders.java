package dev.waybill.delivery.plan;

import static java.util.Objects.requireNonNull;

import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Service;

/**
 * Brings shipments in line with a batch of orders, in the inbox's transaction.
 *
 * <p>Nearly every order is new, so the insert comes first and nothing is read before it. It also settles the race
 * between two consumers: the one that loses waits for the other's commit, and then treats the order as known.
 */
@Service
public class ApplyOrders {

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final ShipmentReports reports;
    private final DatabaseClock clock;

    ApplyOrders(Shipments shipments, ChangeShipments changes, ShipmentReports reports, DatabaseClock clock) {
        this.shipments = shipments;
        this.changes = changes;
        this.reports = reports;
        this.clock = clock;
    }

    public void apply(Collection<OrderNews> batch) {
        Map<UUID, OrderNews> newest = new LinkedHashMap<>();
        batch.forEach(news -> newest.merge(news.order().id(), news, OrderNews::merge));
        Instant now = clock.now();
        Set<UUID> opened = changes.open(
                newest.values().stream().map(news -> news.open(Ids.next(), now)).toList(), now);
        newest.keySet().removeAll(opened);
        if (!newest.isEmpty()) {
            follow(newest, now);
        }
    }

    private void follow(Map<UUID, OrderNews> known, Instant now) {
        List<Shipment> before = shipments.lockByOrder(known.keySet());
        Set<Shipment> after = new HashSet<>(
                changes.apply(before, (shipment, at) -> newsOf(shipment, known).applyTo(shipment, at)));
        reports.repeat(
                before.stream()
                        .filter(shipment -> newsOf(shipment, known).asked() && after.contains(shipment))
                        .toList(),
                now);
    }

    private static OrderNews newsOf(Shipment shipment, Map<UUID, OrderNews> news) {
        return requireNonNull(news.get(shipment.consignment().orderId()));
    }
}
