package dev.waybill.orders.reconcile;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.MessageHandler;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Orders;
import dev.waybill.orders.order.SaveOrders;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.events.Envelopes;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Moves orders as the delivery service's snapshots say. The inbox owns the transaction. */
@Component
class ApplyShipments implements MessageHandler {

    private final Envelopes envelopes;
    private final Orders orders;
    private final SaveOrders save;
    private final DatabaseClock clock;

    ApplyShipments(Envelopes envelopes, Orders orders, SaveOrders save, DatabaseClock clock) {
        this.envelopes = envelopes;
        this.orders = orders;
        this.save = save;
        this.clock = clock;
    }

    @Override
    public void handle(List<Message> batch) {
        List<ShipmentSnapshot> shipments = batch.stream()
                .map(this::read)
                .sorted(Comparator.comparingLong(ShipmentSnapshot::version))
                .toList();
        Map<UUID, Order> locked =
                orders.lock(shipments.stream().map(ShipmentSnapshot::orderId).toList());
        Instant now = clock.now();
        for (ShipmentSnapshot shipment : shipments) {
            Order order = locked.get(shipment.orderId());
            if (order == null) {
                throw new UnusableMessage("There is no order " + shipment.orderId()
                        + ". Was this database restored from an older backup?");
            }
            order.follow(shipment, now);
        }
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
