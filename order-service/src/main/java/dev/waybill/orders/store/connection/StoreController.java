package dev.waybill.orders.store.connection;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.store.NewStore;
import dev.waybill.contracts.store.StoreCredentials;
import dev.waybill.contracts.store.StoreStart;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.contracts.store.WebhookSecret;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.idempotency.Once;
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
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/stores")
@Tag(name = "Stores")
class StoreController {

    private final ConnectStores connect;
    private final SteerStores steer;
    private final StoreViews views;

    StoreController(ConnectStores connect, SteerStores steer, StoreViews views) {
        this.connect = connect;
        this.steer = steer;
        this.views = views;
    }

    @PostMapping
    @InSteps
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Try a store's credentials, and connect it. Nothing is taken until it is started.")
    ResponseEntity<StoreView> connectStore(@Valid @RequestBody NewStore given, Once once, Caller caller) {
        StoreView store = connect.connect(given, once, caller);
        return tagged(ResponseEntity.created(URI.create("/api/v1/stores/" + store.id())), store);
    }

    @GetMapping
    @Allow(Role.VIEWER)
    @Operation(summary = "List the stores, oldest first")
    Page<StoreView> listStores() {
        return new Page<>(views.all(), null);
    }

    @GetMapping("/{id}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read a store, with its last poll, its fault and its progress")
    ResponseEntity<StoreView> getStore(@PathVariable UUID id) {
        return tagged(ResponseEntity.ok(), views.get(id));
    }

    @PutMapping("/{id}/credentials")
    @Operation(summary = "Try a new key, and use it from now on")
    ResponseEntity<StoreView> changeStoreCredentials(
            @PathVariable UUID id,
            @Valid @RequestBody StoreCredentials given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        return tagged(ResponseEntity.ok(), connect.changeCredentials(id, given, ifMatch, caller));
    }

    @PostMapping("/{id}/webhook-secret")
    @Operation(summary = "Set the secret of a store's webhooks, or have one made and shown this once")
    WebhookSecret setStoreWebhookSecret(
            @PathVariable UUID id,
            @Valid @RequestBody(required = false) @Nullable WebhookSecret given,
            Once once,
            Caller caller) {
        return connect.setWebhookSecret(id, given == null ? null : given.secret(), once, caller);
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a store and forget its credentials. Its orders stay.")
    void removeStore(
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        connect.remove(id, ifMatch, caller);
    }

    @PostMapping("/{id}/start")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Start taking a store's orders, or go on after a pause")
    StoreView startStore(
            @PathVariable UUID id, @RequestBody(required = false) @Nullable StoreStart given, Caller caller) {
        steer.start(id, given == null ? null : given.since(), caller);
        return views.get(id);
    }

    @PostMapping("/{id}/pause")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Stop reading a store and writing to it, until it is started again")
    StoreView pauseStore(@PathVariable UUID id, Caller caller) {
        steer.pause(id, caller);
        return views.get(id);
    }

    @PostMapping("/{id}/sync")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Poll and sweep a store now")
    StoreView syncStore(@PathVariable UUID id, Caller caller) {
        steer.sync(id, caller);
        return views.get(id);
    }

    private static ResponseEntity<StoreView> tagged(ResponseEntity.BodyBuilder reply, StoreView store) {
        return reply.eTag(Long.toString(store.version())).body(store);
    }
}
