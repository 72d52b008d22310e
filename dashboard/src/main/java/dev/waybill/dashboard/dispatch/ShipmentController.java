package dev.waybill.dashboard.dispatch;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.attention.Fix;
import dev.waybill.dashboard.orders.Shown;
import dev.waybill.dashboard.packing.LabelProgress;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Fingerprint;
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
import org.springframework.web.bind.annotation.RequestAttribute;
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
        return "redirect:/orders/" + read(id).orderId();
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

    @GetMapping("/slip")
    void slip(@PathVariable UUID id, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/shipments/{id}/packing-slip", id), null, browser);
    }

    @GetMapping("/papers")
    void papers(@PathVariable UUID id, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/shipments/{id}/papers", id), null, browser);
    }

    @PostMapping("/retry")
    ResponseEntity<Void> retry(
            @PathVariable UUID id, @RequestParam(defaultValue = "RETRY") Fix meaning, @RequestAttribute Show show) {
        Fingerprint.expect(
                Shown.attentionOf(read(id)), "Nothing was done: what the parcel needs has changed meanwhile.");
        delivery.post(Route.to("/shipments/{id}/retry", id));
        String done = meaning == Fix.RETRY ? "Tried again." : meaning.report("the parcel");
        return notices.stayAndFollow(() -> new LabelProgress(delivery, show).of(id, done));
    }

    @PostMapping("/shipped-elsewhere")
    ResponseEntity<Void> shipElsewhere(@PathVariable UUID id, Elsewhere elsewhere) {
        Fingerprint.expect(Shown.contentsOf(read(id)), "The parcel's contents were changed meanwhile.");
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
        ShipmentView parcel =
                delivery.post(Route.to("/shipments/{id}/scans", id), Map.of("status", "lost"), ShipmentView.class);
        return parcel.status() == ShipmentStatus.LOST
                ? notices.stay("The parcel is closed as lost.")
                : notices.stayAndWarn(
                        "The parcel was not closed as lost: it is “" + Show.words(parcel.status()) + "”.");
    }

    private ShipmentView read(UUID id) {
        return delivery.get(Route.to("/shipments/{id}", id), ShipmentView.class);
    }
}
