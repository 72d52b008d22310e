package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.UUID;

/** What every page about one order starts from. */
final class OrderReads {

    private OrderReads() {}

    static OrderSnapshot order(Service orders, UUID id) {
        return orders.get(Route.to("/orders/{id}", id), OrderSnapshot.class);
    }

    static OrderOptions options(Service orders, UUID id) {
        return orders.get(Route.to("/orders/{id}/options", id), OrderOptions.class);
    }
}
