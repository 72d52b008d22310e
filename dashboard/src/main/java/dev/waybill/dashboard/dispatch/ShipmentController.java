package dev.waybill.dashboard.dispatch;

import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Shipment;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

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

    @GetMapping
    String show(@PathVariable UUID id) {
        return "redirect:/orders/"
                + delivery.get(Route.to("/shipments/{id}", id), Shipment.class).orderId();
    }

    @GetMapping("/label")
    void label(@PathVariable UUID id, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/shipments/{id}/label", id), null, browser);
    }

    @PostMapping("/retry")
    ResponseEntity<Void> retry(@PathVariable UUID id) {
        delivery.post(Route.to("/shipments/{id}/retry", id));
        return notices.stay("The shipment is being tried again.");
    }

    @PostMapping("/lost")
    ResponseEntity<Void> closeAsLost(@PathVariable UUID id) {
        delivery.send(HttpMethod.POST, Route.to("/shipments/{id}/scans", id), Map.of("status", "lost"));
        return notices.stay("The shipment is closed as lost.");
    }
}
