package dev.waybill.dashboard.dispatch;

import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.attention.Fix;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A shipment has no page of its own. It is shown, and acted on, with its order. */
@Controller
@RequestMapping("/shipments/{id}")
class ShipmentController {

    private final Service delivery;
    private final Notices notices;

    ShipmentController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    record Elsewhere(@Nullable String carrier, @Nullable String trackingCode) {}

    @GetMapping
    String show(@PathVariable UUID id) {
        return "redirect:/orders/"
                + delivery.get(Route.to("/shipments/{id}", id), ShipmentView.class)
                        .orderId();
    }

    @GetMapping("/label")
    void label(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String format,
            @RequestParam(required = false) @Nullable String trackingCode,
            HttpServletResponse browser) {
        Route route =
                Route.to("/shipments/{id}/label", id).with("format", format).with("trackingCode", trackingCode);
        delivery.download(HttpMethod.GET, route, null, browser);
    }

    @GetMapping("/papers")
    void papers(@PathVariable UUID id, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/shipments/{id}/papers", id), null, browser);
    }

    @PostMapping("/retry")
    ResponseEntity<Void> retry(@PathVariable UUID id, @RequestParam(defaultValue = "RETRY") Fix meaning) {
        delivery.post(Route.to("/shipments/{id}/retry", id));
        return notices.stay(meaning == Fix.RETRY ? "The shipment is being tried again." : meaning.report("the parcel"));
    }

    @PostMapping("/shipped-elsewhere")
    ResponseEntity<Void> shipElsewhere(@PathVariable UUID id, Elsewhere elsewhere) {
        delivery.send(HttpMethod.POST, Route.to("/shipments/{id}/shipped-elsewhere", id), elsewhere);
        return notices.stay("The parcel is marked as shipped elsewhere.");
    }

    @PostMapping("/scans/{scanId}/take-back")
    ResponseEntity<Void> takeBack(@PathVariable UUID id, @PathVariable UUID scanId) {
        delivery.send(HttpMethod.DELETE, Route.to("/shipments/{id}/scans/{scanId}", id, scanId), null);
        return notices.stay("The scan is taken back.");
    }

    @PostMapping("/lost")
    ResponseEntity<Void> closeAsLost(@PathVariable UUID id) {
        delivery.send(HttpMethod.POST, Route.to("/shipments/{id}/scans", id), Map.of("status", "lost"));
        return notices.stay("The shipment is closed as lost.");
    }
}
