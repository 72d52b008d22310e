package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.products.Suggestions;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.ZoneId;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
class PlaceOrderController {

    private final Service orders;
    private final Notices notices;

    PlaceOrderController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    /** The last order suggests the country and the currency. */
    @GetMapping("/orders/new")
    String form(Model model) {
        var last = orders.page(Route.to("/orders").page(null, 1), OrderSnapshot.class).items().stream()
                .findAny();
        model.addAttribute("products", Suggestions.from(orders))
                .addAttribute("countries", Countries.ALL)
                .addAttribute(
                        "country", last.map(order -> order.shipTo().country()).orElse("US"))
                .addAttribute("currency", last.map(OrderSnapshot::currency).orElse("USD"));
        return "orders/place";
    }

    @PostMapping("/orders")
    ResponseEntity<Void> place(OrderForm form, ZoneId zone) {
        OrderSnapshot order = orders.post(Route.to("/orders"), form.in(zone), OrderSnapshot.class);
        String placed = switch (order.status()) {
            case BACKORDERED -> "The order is placed, and waits for stock.";
            case ON_HOLD -> "The order is placed, and is on hold.";
            default -> "The order is placed.";
        };
        return Story.cannotBeTexted(order)
                ? notices.goAndWarn(
                        "/orders/" + order.id(),
                        placed + " Its customer will get no text messages: it has no usable phone number.")
                : notices.go("/orders/" + order.id(), placed);
    }
}
