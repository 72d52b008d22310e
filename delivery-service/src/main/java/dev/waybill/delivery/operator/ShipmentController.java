package dev.waybill.delivery.operator;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentFilter;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.shipment.Timeline;
import dev.waybill.delivery.shipment.TimelineEntry;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/shipments")
@Tag(name = "Shipments")
class ShipmentController {

    record ShipmentsToRetry(
            @Size(min = 1, max = RetryShipments.MOST_AT_ONCE) @Nullable
            List<@NotNull UUID> ids,

            @Nullable Cause cause) {}

    private final Shipments shipments;
    private final Timeline timeline;
    private final RetryShipments retries;
    private final ShipmentViews views;

    ShipmentController(Shipments shipments, Timeline timeline, RetryShipments retries, ShipmentViews views) {
        this.shipments = shipments;
        this.timeline = timeline;
        this.retries = retries;
        this.views = views;
    }

    @GetMapping
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "List shipments, newest first")
    Page<ShipmentView> listShipments(
            @RequestParam(required = false) @Nullable UUID orderId,
            @RequestParam(required = false) @Nullable ShipmentStatus status,
            @RequestParam(required = false) @Nullable String trackingCode,
            @RequestParam(required = false) @Nullable Boolean needsAttention,
            @RequestParam(required = false) @Nullable Cause cause,
            @RequestParam(required = false) @Nullable Boolean printed,
            PageRequest page) {
        var filter = new ShipmentFilter(orderId, status, trackingCode, needsAttention, cause, printed);
        Portion<Shipment> found =
                shipments.newestFirst(filter, page.after(UUID::fromString).orElse(null), page.fetchSize());
        return page.page(found.map(views::of), ShipmentView::id);
    }

    @GetMapping("/{id}")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER, Role.DRIVER})
    @Operation(summary = "Show a shipment")
    ShipmentView getShipment(@PathVariable UUID id) {
        return views.of(shipments.get(id));
    }

    @GetMapping("/{id}/timeline")
    @Allow({Role.SHOP, Role.WORKER, Role.VIEWER})
    @Operation(summary = "Show what happened to a shipment, oldest first")
    Page<TimelineEntry> getShipmentTimeline(@PathVariable UUID id) {
        return new Page<>(timeline.oldestFirst(shipments.get(id)), null);
    }

    @PostMapping("/{id}/retry")
    @Operation(summary = "Clear the attention and try again")
    ShipmentView retryShipment(@PathVariable UUID id, Caller caller) {
        return views.of(retries.retry(id, caller));
    }

    @PostMapping("/retry")
    @InSteps
    @Operation(summary = "Retry a selection, or all shipments of one cause")
    RetryShipments.Retried retryShipments(@Valid @RequestBody ShipmentsToRetry wanted, Caller caller) {
        if (wanted.ids() != null && wanted.cause() == null) {
            return retries.retryAll(wanted.ids(), caller);
        }
        if (wanted.ids() == null && wanted.cause() != null) {
            return retries.retryAll(wanted.cause(), caller);
        }
        throw Refusal.invalid("", "must have either ids or cause");
    }
}
