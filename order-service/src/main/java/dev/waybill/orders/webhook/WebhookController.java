package dev.waybill.orders.webhook;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.webhook.DeliveryStatus;
import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.contracts.webhook.Resent;
import dev.waybill.contracts.webhook.Unsent;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.net.URI;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/webhooks")
@Tag(name = "Webhooks")
class WebhookController {

    private final Endpoints endpoints;
    private final DeliveryLog log;
    private final EditEndpoints edit;
    private final SendOnRequest send;

    WebhookController(Endpoints endpoints, DeliveryLog log, EditEndpoints edit, SendOnRequest send) {
        this.endpoints = endpoints;
        this.log = log;
        this.edit = edit;
        this.send = send;
    }

    @GetMapping
    @Allow(Role.VIEWER)
    @Operation(summary = "List the endpoints, oldest first")
    Page<Endpoint> listEndpoints() {
        return new Page<>(endpoints.all(), null);
    }

    @GetMapping("/events")
    @Allow(Role.VIEWER)
    @Operation(summary = "List the events that an endpoint can choose")
    Page<String> listWebhookEvents() {
        return new Page<>(Endpoint.EVENTS, null);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Add an endpoint, and show its secret this once")
    ResponseEntity<Endpoint> createEndpoint(@Valid @RequestBody EndpointRequest request, Caller caller, Once once) {
        Endpoint endpoint = edit.create(request, caller, once);
        return ResponseEntity.created(URI.create("/api/v1/webhooks/" + endpoint.id()))
                .body(endpoint);
    }

    @GetMapping("/{id}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read an endpoint")
    ResponseEntity<Endpoint> getEndpoint(@PathVariable UUID id) {
        return tagged(endpoints.get(id));
    }

    @PutMapping("/{id}")
    @Operation(summary = "Change, disable or enable an endpoint")
    ResponseEntity<Endpoint> changeEndpoint(
            @PathVariable UUID id,
            @Valid @RequestBody EndpointRequest request,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return tagged(edit.change(id, request, ifMatch, caller));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete an endpoint, with what it has not been sent")
    void deleteEndpoint(
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        edit.delete(id, ifMatch, caller);
    }

    @PostMapping("/{id}/rotate-secret")
    @Operation(summary = "Make a new secret, and show it this once")
    Endpoint rotateSecret(@PathVariable UUID id, Caller caller, Once once) {
        return edit.rotateSecret(id, caller, once);
    }

    @PostMapping("/{id}/test")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Send a test event")
    WebhookDelivery testEndpoint(@PathVariable UUID id, Caller caller) {
        return send.test(id, caller);
    }

    @GetMapping("/{id}/unsent")
    @Allow(Role.VIEWER)
    @Operation(summary = "Count the events that wait to be resent, and those that were not kept")
    Unsent countUnsentEvents(@PathVariable UUID id) {
        return log.unsent(id);
    }

    @GetMapping("/{id}/deliveries")
    @Allow(Role.VIEWER)
    @Operation(summary = "List an endpoint's deliveries, newest first")
    Page<WebhookDelivery> listDeliveries(
            @PathVariable UUID id, @RequestParam(required = false) @Nullable DeliveryStatus status, PageRequest page) {
        return log.list(endpoints.get(id).id(), status, page);
    }

    @GetMapping("/{id}/deliveries/{deliveryId}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read a delivery")
    WebhookDelivery getDelivery(@PathVariable UUID id, @PathVariable UUID deliveryId) {
        return log.get(id, deliveryId);
    }

    @GetMapping("/{id}/deliveries/{deliveryId}/attempts")
    @Allow(Role.VIEWER)
    @Operation(summary = "List a delivery's attempts, oldest first")
    Page<WebhookDelivery.Attempt> listAttempts(@PathVariable UUID id, @PathVariable UUID deliveryId, PageRequest page) {
        return log.attempts(log.get(id, deliveryId).id(), page);
    }

    @PostMapping("/{id}/deliveries/{deliveryId}/resend")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Send a delivery again now")
    WebhookDelivery resendDelivery(@PathVariable UUID id, @PathVariable UUID deliveryId, Caller caller) {
        return send.resend(id, deliveryId, caller);
    }

    @PostMapping("/{id}/resend-failed")
    @InSteps
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary =
                    "Send now every delivery whose last attempt failed, and those kept while the endpoint was disabled")
    Resent resendFailedDeliveries(@PathVariable UUID id, Caller caller) {
        return new Resent(send.resendFailed(id, caller));
    }

    private static ResponseEntity<Endpoint> tagged(Endpoint endpoint) {
        return EntityTags.tagged(endpoint, endpoint.version());
    }
}
