package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Versioned;
import java.util.UUID;
import org.springframework.ui.Model;

/** What every page about one order starts from. */
final class OrderReads {

    private OrderReads() {}

    static OrderSnapshot order(Service orders, UUID id) {
        return orders.get(Route.to("/orders/{id}", id), OrderSnapshot.class);
    }

    /** Also gives the page the order, and the version that binds its actions to what it shows. */
    static OrderSnapshot shown(Service orders, UUID id, Model page) {
        Versioned<OrderSnapshot> order = orders.versioned(Route.to("/orders/{id}", id), OrderSnapshot.class);
        page.addAttribute("order", order.value()).addAttribute("version", order.version());
        return order.value();
    }

    /** For a change that holds only for the order as its page showed it. */
    static Route asShown(UUID id, String action) {
        return Route.to("/orders/{id}" + action, id).ifUnchanged();
    }

    static OrderOptions options(Service orders, UUID id) {
        return orders.get(Route.to("/orders/{id}/options", id), OrderOptions.class);
    }
}
