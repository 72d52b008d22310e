package dev.waybill.dashboard.overview;

import dev.waybill.contracts.operations.MessagingStats;
import dev.waybill.contracts.operations.Waiting;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;

/** What the order service says of the way of an order. */
record OrderSide(Throughput hour, MessagingStats messaging, Waiting holds) {

    static OrderSide from(Service orders) {
        return new OrderSide(
                Throughput.from(orders, "hour"),
                orders.get(Route.to("/stats/messaging"), MessagingStats.class),
                orders.get(Route.to("/stats/holds"), Waiting.class));
    }
}
