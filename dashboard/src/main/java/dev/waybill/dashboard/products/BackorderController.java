package dev.waybill.dashboard.products;

import dev.waybill.contracts.stock.Backorder;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class BackorderController {

    private final Service orders;

    BackorderController(Services services) {
        orders = services.orders();
    }

    @GetMapping("/backorders")
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("backorders", orders.page(Route.to("/backorders").page(cursor), Backorder.class));
        return "products/backorders";
    }
}
