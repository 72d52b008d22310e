package dev.waybill.dashboard.shipping;

import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.contracts.shipping.Spend;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class SpendController {

    private final Service delivery;

    SpendController(Services services) {
        delivery = services.delivery();
    }

    @GetMapping("/spend")
    String show(
            @RequestParam(defaultValue = "30") int days,
            @RequestParam(required = false) @Nullable String refunds,
            @RequestParam(required = false) @Nullable String cursor,
            ZoneId zone,
            Model model) {
        Spend spend = delivery.get(Route.to("/stats/spend").with("days", days).with("zone", zone), Spend.class);
        Route asked = Route.to("/refunds").with("status", refunds);
        model.addAttribute("spend", spend)
                .addAttribute("currencies", Postage.byCurrency(spend))
                .addAttribute("refunds", delivery.page(asked.page(cursor), RefundView.class));
        return "shipping/spend";
    }
}
