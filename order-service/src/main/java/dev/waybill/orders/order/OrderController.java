package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.orders.amend.AmendOrders;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.FieldErrors;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/orders")
@Allow(Role.SHOP)
@Tag(name = "Orders")
class OrderController {

    private final OrderFinder finder;
    private final Timeline timeline;
    private final AmendOrders amend;

    OrderController(OrderFinder finder, Timeline timeline, AmendOrders amend) {
        this.finder = finder;
        this.timeline = timeline;
        this.amend = amend;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "List and search orders, newest first")
    Page<OrderSnapshot> listOrders(OrderFilter filter, PageRequest page) {
        return finder.list(filter, page);
    }

    @GetMapping("/{id}")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "Read an order")
    OrderSnapshot getOrder(@PathVariable UUID id) {
        return finder.find(id).orElseThrow(() -> Refusal.notFound("order " + id));
    }

    @GetMapping("/{id}/timeline")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "Read an order's history, oldest first")
    Page<TimelineEntry> getTimeline(@PathVariable UUID id, PageRequest page) {
        return timeline.of(getOrder(id).id(), page);
    }

    @PostMapping("/{id}/cancel")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Cancel an order, unless its parcel leaves first")
    OrderSnapshot cancelOrder(@PathVariable UUID id, Caller caller) {
        return amend.cancel(id, caller);
    }

    @PostMapping("/{id}/release")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Release an order from its hold")
    OrderSnapshot releaseOrder(@PathVariable UUID id, Caller caller) {
        return amend.release(id, caller);
    }

    @PutMapping("/{id}/ship-to")
    @Operation(summary = "Correct the address, until the parcel has left")
    OrderSnapshot correctAddress(@PathVariable UUID id, @Valid @RequestBody Address given, Caller caller) {
        var errors = new FieldErrors();
        Address address = PostalRules.check(given, "", errors);
        errors.refuseIfAny();
        return amend.correctAddress(id, address, caller);
    }
}
