package dev.waybill.orders.lookup;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.Page;
import dev.waybill.orders.order.Order;
import dev.waybill.orders.order.Timeline;
import dev.waybill.orders.order.TimelineEntry;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/orders")
@Allow({Role.SHOP, Role.VIEWER})
@Tag(name = "Orders")
class OrderController {
    private final OrderFinder finder;
    private final Timeline timeline;
    private final DatabaseClock clock;

    OrderController(OrderFinder finder, Timeline timeline, DatabaseClock clock) {
        this.finder = finder;
        this.timeline = timeline;
        this.clock = clock;
    }

    @GetMapping
    @Operation(summary = "List and search orders, newest first")
    Page<OrderSnapshot> listOrders(OrderFilter filter, PageRequest page) {
        return finder.list(filter, page);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read an order")
    OrderSnapshot getOrder(@PathVariable UUID id, HttpServletResponse response) {
        OrderSnapshot order = orderOf(id).snapshot();
        // Not through a ResponseEntity, which would answer 304 although a parcel has moved.
        response.setHeader(HttpHeaders.ETAG, OrderTag.of(order));
        return order;
    }

    @GetMapping("/{id}/timeline")
    @Operation(summary = "Read an order's history, oldest first")
    Page<TimelineEntry> getTimeline(@PathVariable UUID id, PageRequest page) {
        return timeline.of(orderOf(id).id(), page);
    }

    @GetMapping("/{id}/options")
    @Operation(summary = "Read what can be done to an order now")
    OrderOptions getOptions(@PathVariable UUID id) {
        return orderOf(id).amend(null, clock.now()).options();
    }

    private Order orderOf(UUID id) {
        return finder.order(id).orElseThrow(() -> Refusal.notFound("order " + id));
    }
}
