package dev.waybill.orders.reconcile;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.sync.AllParcels;
import dev.waybill.contracts.sync.Listed;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.MessageHandler;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.orders.order.DeliveryLink;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.events.Envelopes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Moves orders as the delivery service's reports say. The inbox owns the transaction. */
@Component
class ApplyShipments implements MessageHandler {
    private final Envelopes envelopes;
    private final Orders orders;
    private final SaveOrders save;
    private final AdoptParcels adoption;
    private final CompareParcels comparison;
    private final DeliveryLink delivery;
    private final DatabaseClock clock;

    ApplyShipments(
            Envelopes envelopes,
            Orders orders,
            SaveOrders save,
            AdoptParcels adoption,
            CompareParcels comparison,
            DeliveryLink delivery,
            DatabaseClock clock) {
        this.envelopes = envelopes;
        this.orders = orders;
        this.save = save;
        this.adoption = adoption;
        this.comparison = comparison;
        this.delivery = delivery;
        this.clock = clock;
    }

    @Override
    public void handle(List<Message> batch) {
        List<ShipmentSnapshot> reports = new ArrayList<>();
        List<AllParcels> wholes = new ArrayList<>();
        List<Listed> lists = new ArrayList<>();
        for (Message message : batch) {
            switch (message.topic()) {
                case Listed.TOPIC ->
                    lists.add(envelopes.read(message, Listed.class).data());
                case AllParcels.TOPIC ->
                    wholes.add(envelopes.read(message, AllParcels.class).data());
                default -> reports.add(read(message));
            }
        }
        if (!reports.isEmpty() || !wholes.isEmpty()) {
            apply(reports, wholes);
        }
        lists.forEach(comparison::check);
    }

    private void apply(List<ShipmentSnapshot> reports, List<AllParcels> wholes) {
        wholes.forEach(whole -> reports.addAll(whole.shipments()));
        reports.sort(Comparator.comparingLong(ShipmentSnapshot::version));
        Map<UUID, Order> locked = new HashMap<>(
                orders.lock(reports.stream().map(ShipmentSnapshot::orderId).toList()));
        Instant now = clock.now();
        if (reports.stream().anyMatch(report -> report.plan() != null)) {
            delivery.hasShownAPlan();
        }
        adoption.whereBehind(wholes, locked, now);
        Set<UUID> behind = new LinkedHashSet<>();
        for (ShipmentSnapshot report : reports) {
            Order order = locked.get(report.orderId());
            if (order == null && report.plan() == null) {
                throw new UnusableMessage(
                        "There is no order " + report.orderId() + ". Was this database restored from an older backup?");
            }
            if (order == null || order.isBehind(report)) {
                behind.add(report.orderId());
            }
        }
        // One parcel alone does not tell what became of a plan, so such an order waits for all of them.
        reports.stream()
                .filter(report -> !behind.contains(report.orderId()))
                .forEach(report ->
                        Objects.requireNonNull(locked.get(report.orderId())).follow(report, now));
        comparison.askForAllParcels(behind, now);
        // Each message is the whole state, so delivery's answer makes up for one that could not be applied.
        orders.askSoon(save.changedUnlessStockIsLocked(locked.values(), now));
    }

    private ShipmentSnapshot read(Message message) {
        ShipmentSnapshot shipment =
                envelopes.read(message, ShipmentSnapshot.class).data();
        if (Stream.of(shipment.id(), shipment.orderId(), shipment.status(), shipment.shipTo())
                .anyMatch(Objects::isNull)) {
            throw new UnusableMessage("A shipment needs its id, orderId, status and shipTo.");
        }
        return shipment;
    }
}
