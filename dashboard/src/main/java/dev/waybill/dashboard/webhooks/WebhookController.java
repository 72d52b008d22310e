package dev.waybill.dashboard.webhooks;

import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/webhooks")
class WebhookController {

    private static final String COPY_IT = " Copy its signing secret now: it is shown only this once.";

    private final Service orders;
    private final Notices notices;

    WebhookController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    record DeliveryRow(
            UUID id,
            String event,
            @Nullable UUID orderId,
            String status,
            int attempts,
            @Nullable String lastError,
            @Nullable Instant nextAttemptAt,
            Instant createdAt) {}

    record Attempt(
            Instant at,
            @Nullable Integer httpStatus,
            @Nullable String error,
            long durationMs) {}

    record Resent(long count) {}

    record Unsent(long waiting, long notKept, @Nullable Instant notKeptUntil) {}

    @GetMapping
    String list(Model model) {
        model.addAttribute("endpoints", orders.all(Route.to("/webhooks"), Endpoint.class));
        return "webhooks/list";
    }

    @GetMapping("/new")
    String form(Model model) {
        model.addAttribute("events", events());
        return "webhooks/add";
    }

    @PostMapping
    ResponseEntity<Void> add(Endpoint.Settings settings) {
        Endpoint endpoint = orders.post(Route.to("/webhooks"), settings, Endpoint.class);
        return notices.goWithSecret(
                "/webhooks/" + endpoint.id(), "The endpoint is added." + COPY_IT, endpoint.secret());
    }

    @GetMapping("/{id}")
    String show(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String status,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route deliveries =
                Route.to("/webhooks/{id}/deliveries", id).with("status", status).page(cursor);
        model.addAttribute("endpoint", orders.get(route(id), Endpoint.class))
                .addAttribute("events", events())
                .addAttribute("unsent", orders.get(Route.to("/webhooks/{id}/unsent", id), Unsent.class))
                .addAttribute("deliveries", orders.page(deliveries, DeliveryRow.class));
        return "webhooks/endpoint";
    }

    @PostMapping("/{id}")
    ResponseEntity<Void> change(@PathVariable UUID id, Endpoint.Settings settings) {
        orders.send(HttpMethod.PUT, route(id), settings);
        return notices.stay("The endpoint is saved.");
    }

    @PostMapping("/{id}/delete")
    ResponseEntity<Void> delete(@PathVariable UUID id) {
        orders.send(HttpMethod.DELETE, route(id), null);
        return notices.go("/webhooks", "The endpoint is deleted.");
    }

    @PostMapping("/{id}/rotate-secret")
    ResponseEntity<Void> rotate(@PathVariable UUID id) {
        Endpoint endpoint = orders.post(Route.to("/webhooks/{id}/rotate-secret", id), null, Endpoint.class);
        return notices.goWithSecret("/webhooks/" + id, "The endpoint has a new secret." + COPY_IT, endpoint.secret());
    }

    @PostMapping("/{id}/test")
    ResponseEntity<Void> test(@PathVariable UUID id) {
        orders.post(Route.to("/webhooks/{id}/test", id));
        return notices.stay("A test event is on its way.");
    }

    @PostMapping("/{id}/resend-failed")
    ResponseEntity<Void> resendFailed(@PathVariable UUID id) {
        Resent resent = orders.post(Route.to("/webhooks/{id}/resend-failed", id), null, Resent.class);
        return notices.stay("Sending " + Show.count(resent.count(), "event") + ".");
    }

    @GetMapping("/{id}/deliveries/{deliveryId}")
    String delivery(@PathVariable UUID id, @PathVariable UUID deliveryId, Model model) {
        model.addAttribute("endpoint", orders.get(route(id), Endpoint.class))
                .addAttribute(
                        "delivery",
                        orders.get(
                                Route.to("/webhooks/{id}/deliveries/{deliveryId}", id, deliveryId), DeliveryRow.class))
                .addAttribute(
                        "attempts",
                        orders.all(
                                Route.to("/webhooks/{id}/deliveries/{deliveryId}/attempts", id, deliveryId),
                                Attempt.class));
        return "webhooks/delivery";
    }

    @PostMapping("/{id}/deliveries/{deliveryId}/resend")
    ResponseEntity<Void> resend(@PathVariable UUID id, @PathVariable UUID deliveryId) {
        orders.post(Route.to("/webhooks/{id}/deliveries/{deliveryId}/resend", id, deliveryId));
        return notices.stay("Sending the event again.");
    }

    private List<String> events() {
        return orders.page(Route.to("/webhooks/events"), String.class).items();
    }

    private static Route route(UUID id) {
        return Route.to("/webhooks/{id}", id);
    }
}
