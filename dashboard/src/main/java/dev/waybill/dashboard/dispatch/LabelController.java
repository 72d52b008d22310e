package dev.waybill.dashboard.dispatch;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.packing.Labelling;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class LabelController {

    /** As many as the delivery service puts in one PDF. */
    private static final int MOST_IN_A_FILE = 200;

    private final Service delivery;

    LabelController(Services services) {
        delivery = services.delivery();
    }

    @GetMapping("/labels")
    String list(
            @RequestParam(defaultValue = "false") boolean printed,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route route =
                Route.to("/shipments").with("status", ShipmentStatus.LABELLED).with("printed", printed);
        Page<ShipmentView> page = delivery.page(route.page(cursor, MOST_IN_A_FILE), ShipmentView.class);
        model.addAttribute(
                        "shipments",
                        new Page<>(page.items().stream().map(Labelling::new).toList(), page.next()))
                .addAttribute("printed", printed);
        return "dispatch/labels";
    }

    @PostMapping("/labels")
    void print(@RequestParam List<UUID> ids, HttpServletResponse browser) {
        delivery.download(HttpMethod.POST, Route.to("/labels"), Map.of("ids", ids), browser);
    }
}
