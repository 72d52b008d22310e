package dev.waybill.dashboard.webhooks;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.contracts.webhook.Resent;
import dev.waybill.contracts.webhook.Unsent;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.queues.JobQueue;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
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
import org.springframework.web.bind.annotation.RequestAttribute;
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

    @GetMapping
    String list(Model model) {
        model.addAttribute(
                "endpoints",
                orders.all(Route.to("/webhooks"), Endpoint.class).stream()
                        .map(this::withQueue)
                        .toList());
        return "webhooks/list";
    }

    @GetMapping("/new")
    String form(Model model) {
        model.addAttribute("events", events());
        return "webhooks/add";
    }

    @PostMapping
    ResponseEntity<Void> add(EndpointForm settings) {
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
        Outlet outlet = outlet(id);
        model.addAttribute("endpoint", outlet.endpoint())
                .addAttribute("outlet", outlet)
                .addAttribute("events", events())
                .addAttribute("unsent", unsent(id))
                .addAttribute("deliveries", orders.page(deliveries, WebhookDelivery.class));
        return "webhooks/endpoint";
    }

    @PostMapping("/{id}")
    ResponseEntity<Void> change(@PathVariable UUID id, EndpointForm settings) {
        Endpoint saved = orders.put(route(id).ifUnchanged(), settings, Endpoint.class);
        return notices.stay(
                "The endpoint is saved." + (saved.enabled() ? "" : " It is switched off, and its events are kept."));
    }

    @PostMapping("/{id}/delete")
    ResponseEntity<Void> delete(@PathVariable UUID id) {
        orders.send(HttpMethod.DELETE, route(id).ifUnchanged(), null);
        return notices.go("/webhooks", "The endpoint is deleted.");
    }

    @PostMapping("/{id}/rotate-secret")
    ResponseEntity<Void> rotate(@PathVariable UUID id) {
        Endpoint endpoint = orders.post(Route.to("/webhooks/{id}/rotate-secret", id), null, Endpoint.class);
        return notices.goWithSecret("/webhooks/" + id, "The endpoint has a new secret." + COPY_IT, endpoint.secret());
    }

    @PostMapping("/{id}/test")
    ResponseEntity<Void> test(@PathVariable UUID id, @RequestAttribute Show show) {
        return follow(
                id,
                orders.post(Route.to("/webhooks/{id}/test", id), null, WebhookDelivery.class)
                        .id(),
                "the test event",
                show);
    }

    @PostMapping("/{id}/resend-failed")
    ResponseEntity<Void> resendFailed(@PathVariable UUID id, @RequestAttribute Show show) {
        Resent resent = orders.post(Route.to("/webhooks/{id}/resend-failed", id), null, Resent.class);
        return notices.stayAndFollow(
                () -> Sending.ofMissed(unsent(id), resent.count(), outlet(id).stoppage(show)));
    }

    @GetMapping("/{id}/deliveries/{deliveryId}")
    String delivery(@PathVariable UUID id, @PathVariable UUID deliveryId, Model model) {
        Outlet outlet = outlet(id);
        model.addAttribute("endpoint", outlet.endpoint())
                .addAttribute("outlet", outlet)
                .addAttribute("delivery", sending(id, deliveryId))
                .addAttribute(
                        "attempts",
                        orders.all(
                                Route.to("/webhooks/{id}/deliveries/{deliveryId}/attempts", id, deliveryId),
                                WebhookDelivery.Attempt.class));
        return "webhooks/delivery";
    }

    @PostMapping("/{id}/deliveries/{deliveryId}/resend")
    ResponseEntity<Void> resend(@PathVariable UUID id, @PathVariable UUID deliveryId, @RequestAttribute Show show) {
        orders.post(Route.to("/webhooks/{id}/deliveries/{deliveryId}/resend", id, deliveryId));
        return follow(id, deliveryId, "the event", show);
    }

    private ResponseEntity<Void> follow(UUID id, UUID deliveryId, String what, Show show) {
        return notices.stayAndFollow(
                () -> Sending.ofOne(sending(id, deliveryId), what, outlet(id).stoppage(show), show));
    }

    private Outlet outlet(UUID id) {
        return withQueue(orders.get(route(id), Endpoint.class));
    }

    private Outlet withQueue(Endpoint endpoint) {
        return new Outlet(
                endpoint, JobQueue.find(orders, Endpoint.queueOf(endpoint.id())).orElse(null));
    }

    private Unsent unsent(UUID id) {
        return orders.get(Route.to("/webhooks/{id}/unsent", id), Unsent.class);
    }

    private WebhookDelivery sending(UUID id, UUID deliveryId) {
        return orders.get(Route.to("/webhooks/{id}/deliveries/{deliveryId}", id, deliveryId), WebhookDelivery.class);
    }

    private List<String> events() {
        return orders.page(Route.to("/webhooks/events"), String.class).items();
    }

    private static Route route(UUID id) {
        return Route.to("/webhooks/{id}", id);
    }
}
