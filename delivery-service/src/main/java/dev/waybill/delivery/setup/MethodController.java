package dev.waybill.delivery.setup;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.shipping.MethodMapped;
import dev.waybill.contracts.shipping.MethodMapping;
import dev.waybill.contracts.shipping.MethodRequest;
import dev.waybill.contracts.shipping.MethodView;
import dev.waybill.contracts.shipping.UnknownMethod;
import dev.waybill.delivery.method.ReconsiderShipments;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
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
@RequestMapping("/api/v1")
@Tag(name = "Shipping")
class MethodController {

    private final StoredSetup stored;
    private final EditMethods methods;
    private final WaitingParcels waiting;
    private final ReconsiderShipments reconsider;

    MethodController(StoredSetup stored, EditMethods methods, WaitingParcels waiting, ReconsiderShipments reconsider) {
        this.stored = stored;
        this.methods = methods;
        this.waiting = waiting;
        this.reconsider = reconsider;
    }

    @GetMapping("/shipping-methods")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List all shipping methods, by name")
    Page<MethodView> listMethods() {
        return new Page<>(stored.methods().stream().map(StoredMethod::view).toList(), null);
    }

    @GetMapping("/shipping-methods/{name}")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Show a shipping method")
    ResponseEntity<MethodView> getMethod(@PathVariable String name) {
        MethodView method = stored.method(name)
                .orElseThrow(() -> Refusal.notFound("shipping method " + name))
                .view();
        return EntityTags.tagged(method, method.version());
    }

    @PutMapping("/shipping-methods/{name}")
    @Operation(summary = "Add or replace a shipping method")
    ResponseEntity<MethodView> putMethod(
            @PathVariable String name,
            @Valid @RequestBody MethodRequest given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        MethodView method = methods.put(name, given, ifMatch, caller);
        return Tagged.stored(method, method.version());
    }

    @DeleteMapping("/shipping-methods/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a shipping method")
    void deleteMethod(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        methods.delete(name, ifMatch, caller);
    }

    @GetMapping("/unknown-methods")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List the names that parcels ask for and no method has")
    Page<UnknownMethod> listUnknownMethods() {
        return new Page<>(waiting.unknownMethods(), null);
    }

    @PostMapping("/unknown-methods/map")
    @InSteps
    @Operation(summary = "Make a name an alias of a method, and send on the parcels that wait for it")
    MethodMapped mapMethod(@Valid @RequestBody MethodMapping mapping, Caller caller) {
        MethodView method = methods.addAlias(mapping, caller);
        return new MethodMapped(method, reconsider.now());
    }
}
