package dev.waybill.delivery.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.MessageHandler;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.servicekit.events.Envelopes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the order service's messages. What counts is the snapshot's version and status, not why it was sent. */
@Component
class OrderListener implements MessageHandler {

    private final Envelopes envelopes;
    private final ApplyOrders orders;

    OrderListener(Envelopes envelopes, ApplyOrders orders) {
        this.envelopes = envelopes;
        this.orders = orders;
    }

    @Override
    public void handle(List<Message> batch) {
        orders.apply(batch.stream()
                .map(this::read)
                .filter(news -> wasEverReleased(news.order()))
                .toList());
    }

    private OrderNews read(Message message) {
        CloudEvent<OrderSnapshot> event = envelopes.read(message, OrderSnapshot.class);
        requireWhole(event.data());
        return new OrderNews(event.data(), event.hasTopic(OrderEvent.QUERIED.topic()), event.traceparent());
    }

    /** An order is erased only once it is closed, so one without a shipment by then was cancelled on hold. */
    private static boolean wasEverReleased(OrderSnapshot order) {
        return order.status() != OrderStatus.ON_HOLD && (order.erasedAt() == null || order.shipment() != null);
    }

    private static void requireWhole(OrderSnapshot order) {
        require("id", order.id());
        require("status", order.status());
        require("customer", order.customer());
        require("lines", order.lines());
        Address to = order.shipTo();
        require("shipTo", to);
        require("shipTo.name", to.name());
        require("shipTo.street1", to.street1());
        require("shipTo.city", to.city());
        require("shipTo.country", to.country());
    }

    private static void require(String field, @Nullable Object value) {
        if (value == null) {
            throw new UnusableMessage("The order has no " + field + ".");
        }
    }
}
