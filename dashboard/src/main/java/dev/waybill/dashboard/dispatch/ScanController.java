package dev.waybill.dashboard.dispatch;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ScanResult;
import dev.waybill.contracts.shipment.ScanResults;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.ServiceDown;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;

@Controller
class ScanController {

    private final Service delivery;

    ScanController(Services services) {
        delivery = services.delivery();
    }

    record Scan(
            @Nullable String trackingCode,
            @Nullable ShipmentStatus status,
            @Nullable String signedBy,
            @Nullable String note) {}

    @GetMapping("/scan")
    String page() {
        return "dispatch/scan";
    }

    /** Always answers with a row for the list, so that each scan's fate stays on the screen. */
    @PostMapping("/scan")
    String record(Scan scan, Model model) {
        try {
            ScanResult result = delivery.post(Route.to("/scans"), Map.of("scans", List.of(scan)), ScanResults.class)
                    .items()
                    .get(0);
            model.addAttribute("shipment", result.shipment())
                    .addAttribute(
                            "why",
                            result.problem() == null ? null : result.problem().detail());
        } catch (Refused | ServiceDown failure) {
            model.addAttribute("why", failure.getMessage());
        }
        return "dispatch/scanned";
    }
}
