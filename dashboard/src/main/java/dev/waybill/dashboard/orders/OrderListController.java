package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.time.ZoneId;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class OrderListController {

    private final Service orders;

    OrderListController(Services services) {
        orders = services.orders();
    }

    @GetMapping("/orders")
    String list(OrderSearch search, @RequestParam(required = false) @Nullable String cursor, ZoneId zone, Model model) {
        if (search.q() != null
                && search.q().matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                && !isReference(search.q())) {
            return "redirect:/orders/" + UUID.fromString(search.q());
        }
        model.addAttribute(
                        "orders",
                        orders.page(search.narrow(Route.to("/orders"), zone).page(cursor), OrderSnapshot.class))
                .addAttribute("filtered", !search.filters(zone).isEmpty())
                .addAttribute("statuses", OrderStatus.values());
        return "orders/list";
    }

    @GetMapping("/orders/export")
    void export(OrderSearch search, ZoneId zone, HttpServletResponse browser) {
        orders.download(HttpMethod.GET, search.narrow(Route.to("/exports/orders.csv"), zone), null, browser);
    }

    /** A shop's references may be UUIDs too. */
    private boolean isReference(String text) {
        return !orders.page(Route.to("/orders").with("reference", text), OrderSnapshot.class)
                .items()
                .isEmpty();
    }
}
