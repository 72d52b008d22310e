package dev.waybill.delivery.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.delivery.restore.Precautions;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.restore.Footing;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/**
 * Brings shipments in line with a batch of plans, in the inbox's transaction.
 *
 * <p>Nearly every order is new, so the insert comes first and no shipment is read before it. It also settles the race
 * between two consumers: the one that loses waits for the other's commit, and then treats the parcel as known.
 */
@Service
class ApplyOrders {
    private final Shipments shipments;
    private final ChangeShipments changes;
    private final ShipmentReports reports;
    private final Precautions precautions;

    ApplyOrders(Shipments shipments, ChangeShipments changes, ShipmentReports reports, Precautions precautions) {
        this.shipments = shipments;
        this.changes = changes;
        this.reports = reports;
        this.precautions = precautions;
    }

    void apply(Collection<OrderNews> batch) {
        Map<UUID, OrderNews> newest = new LinkedHashMap<>();
        batch.forEach(news -> newest.merge(news.order().id(), news, OrderNews::merge));
        List<OrderSnapshot> orders =
                newest.values().stream().map(OrderNews::order).toList();
        Footing footing = precautions.footingFor(orders);
        Instant now = footing.now();
        List<Shipment> candidates = newest.values().stream()
                .flatMap(news -> news.parcels().stream().map(parcel -> news.open(parcel, Ids.next(), now)))
                .toList();
        Set<UUID> opened = changes.open(precautions.beforeOpening(candidates, orders, footing), footing);
        Set<UUID> known = new HashSet<>();
        candidates.stream()
                .filter(shipment -> !opened.contains(shipment.id()))
                .forEach(shipment -> known.add(shipment.orderId()));
        if (!known.isEmpty()) {
            follow(shipments.lockByOrder(known), newest, opened, now);
        }
    }

    private void follow(List<Shipment> locked, Map<UUID, OrderNews> newest, Set<UUID> opened, Instant now) {
        Function<Shipment, OrderNews> news = shipment -> requireNonNull(newest.get(shipment.orderId()));
        Set<UUID> refused = new HashSet<>();
        locked.stream().collect(groupingBy(Shipment::orderId)).forEach((orderId, all) -> {
            if (news.apply(all.get(0)).clashesWith(all)) {
                refused.add(orderId);
            }
        });
        List<Shipment> after = changes.apply(
                locked,
                (shipment, at) -> news.apply(shipment).applyTo(shipment, refused.contains(shipment.orderId()), at));
        reports.repeat(
                IntStream.range(0, locked.size())
                        .filter(i -> after.get(i).version() == locked.get(i).version())
                        .mapToObj(locked::get)
                        .filter(shipment -> !opened.contains(shipment.id()))
                        .filter(shipment -> news.apply(shipment).asked() || refused.contains(shipment.orderId()))
                        .toList(),
                now);
    }
}
