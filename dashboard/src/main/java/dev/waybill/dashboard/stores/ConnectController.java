package dev.waybill.dashboard.stores;

import dev.waybill.contracts.store.NewStore;
import dev.waybill.contracts.store.StoreCredentials;
import dev.waybill.contracts.store.StoreKind;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.contracts.store.WebhookSecret;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Versioned;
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

/** A store's keys. They pass through once, and no page is ever drawn with one. */
@Controller
@RequestMapping("/stores")
class ConnectController {

    private final Service orders;
    private final Notices notices;

    ConnectController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    @GetMapping("/new")
    String form(@RequestParam(defaultValue = "woocommerce") StoreKind kind, Model model) {
        model.addAttribute("kind", kind);
        return "stores/connect";
    }

    @PostMapping
    ResponseEntity<Void> connect(NewStore typed) {
        StoreView store = orders.post(Route.to("/stores"), typed, StoreView.class);
        return notices.go(
                "/stores/" + store.id() + "/preview", "The store is connected. Nothing is taken until you start it.");
    }

    @GetMapping("/{id}/credentials")
    String credentials(@PathVariable UUID id, Model model) {
        Versioned<StoreView> store = orders.versioned(Route.to("/stores/{id}", id), StoreView.class);
        model.addAttribute("store", store.value())
                .addAttribute("kind", store.value().kind())
                .addAttribute("version", store.version());
        return "stores/credentials";
    }

    @PostMapping("/{id}/credentials")
    ResponseEntity<Void> replace(@PathVariable UUID id, StoreCredentials typed) {
        orders.send(HttpMethod.PUT, Route.to("/stores/{id}/credentials", id).ifUnchanged(), typed);
        return notices.go("/stores/" + id, "The store accepted the new key.");
    }

    @PostMapping("/{id}/webhook-secret")
    ResponseEntity<Void> webhookSecret(@PathVariable UUID id, @RequestParam(required = false) @Nullable String secret) {
        WebhookSecret made = orders.post(
                Route.to("/stores/{id}/webhook-secret", id), new WebhookSecret(secret), WebhookSecret.class);
        return secret != null
                ? notices.stay("The secret is saved.")
                : notices.goWithSecret(
                        "/stores/" + id,
                        "Copy this secret into the store's webhooks now: it is shown only this once.",
                        made.secret());
    }

    @PostMapping("/{id}/disconnect")
    ResponseEntity<Void> disconnect(@PathVariable UUID id) {
        orders.send(HttpMethod.DELETE, Route.to("/stores/{id}", id).ifUnchanged(), null);
        return notices.go("/stores", "The store is disconnected. Its orders stay.");
    }
}
