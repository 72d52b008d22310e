package dev.waybill.dashboard.overview;

import dev.waybill.dashboard.services.Messaging;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Waiting;

/** What the order service says of the way of an order. */
record OrderSide(Throughput hour, Messaging messaging, Waiting holds) {

    static OrderSide from(Service orders) {
        return new OrderSide(
                Throughput.from(orders, "hour"),
                orders.get(Messaging.ROUTE, Messaging.class),
                orders.get(Route.to("/stats/holds"), Waiting.class));
    }
}
