package dev.waybill.delivery.plan;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.sync.ListWanted;
import dev.waybill.contracts.sync.ParcelsWanted;
import dev.waybill.contracts.sync.Plans;
import dev.waybill.delivery.restore.CatchUp;
import dev.waybill.delivery.restore.Precautions;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.MessageHandler;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.servicekit.accounts.CompareRosters;
import dev.waybill.servicekit.accounts.Held;
import dev.waybill.servicekit.events.Envelopes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the order service's messages. Of an order, what counts is its version and plan, not why it was sent. */
@Component
class OrderListener implements MessageHandler {
    private final Envelopes envelopes;
    private final ApplyOrders orders;
    private final AnswerComparisons comparisons;
    private final CatchUp catchUp;
    private final Precautions precautions;
    private final CompareRosters rosters;

    OrderListener(
            Envelopes envelopes,
            ApplyOrders orders,
            AnswerComparisons comparisons,
            CatchUp catchUp,
            Precautions precautions,
            CompareRosters rosters) {
        this.rosters = rosters;
        this.envelopes = envelopes;
        this.orders = orders;
        this.comparisons = comparisons;
        this.catchUp = catchUp;
        this.precautions = precautions;
    }

    @Override
    public void handle(List<Message> batch) {
        List<OrderNews> news = new ArrayList<>();
        for (Message message : batch) {
            switch (message.topic()) {
                case ListWanted.TOPIC ->
                    comparisons.list(envelopes.read(message, ListWanted.class).data());
                case ParcelsWanted.TOPIC ->
                    comparisons.send(
                            envelopes.read(message, ParcelsWanted.class).data());
                case Plans.TOPIC -> catchUp(envelopes.read(message, Plans.class));
                case Held.TOPIC -> rosters.hear(message);
                default -> news.add(read(message));
            }
        }
        orders.apply(news);
        if (batch.stream().anyMatch(message -> message.topic().equals(ListWanted.TOPIC))) {
            catchUp.orderServiceCompares();
        }
    }

    private void catchUp(CloudEvent<Plans> event) {
        Plans plans = event.data();
        if (plans.wanted().after() == null) {
            precautions.footingFor(plans.orders());
        } else {
            orders.apply(plans.orders().stream()
                    .map(order -> new OrderNews(order, event.time(), false, null))
                    .toList());
        }
        catchUp.heard(plans);
    }

    private OrderNews read(Message message) {
        CloudEvent<OrderSnapshot> event = envelopes.read(message, OrderSnapshot.class);
        require("time", event.time());
        requireWhole(event.data());
        return new OrderNews(
                event.data(), event.time(), event.hasTopic(OrderEvent.QUERIED.topic()), event.traceparent());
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
        require("shipTo.country", to.country());
        for (OrderShipment parcel : order.shipments()) {
            require("status in a shipment", parcel.status());
            require("lines in a shipment", parcel.lines());
            require("instruction in a shipment", parcel.instruction());
        }
    }

    private static void require(String field, @Nullable Object value) {
        if (value == null) {
            throw new UnusableMessage("The order has no " + field + ".");
        }
    }
}
