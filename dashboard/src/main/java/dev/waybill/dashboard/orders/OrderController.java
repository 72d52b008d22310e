package dev.waybill.dashboard.orders;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Fingerprint;
import dev.waybill.dashboard.services.Messaging;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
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
@RequestMapping("/orders/{id}")
class OrderController {

    /** Of each list of lines, unless all are asked for. */
    private static final int LINES_SHOWN = 12;

    private final Service orders;
    private final Service delivery;
    private final Outages outages;
    private final Notices notices;

    OrderController(Services services, Outages outages, Notices notices) {
        this.orders = services.orders();
        this.delivery = services.delivery();
        this.outages = outages;
        this.notices = notices;
    }

    @GetMapping
    String show(@PathVariable UUID id, @RequestParam(defaultValue = "false") boolean allLines, Model model) {
        OrderSnapshot order = OrderReads.order(orders, id);
        List<ShipmentView> shipments = outages.list(
                delivery, service -> service.all(Route.to("/shipments").with("orderId", id), ShipmentView.class));
        Map<Integer, List<Event>> ofParcels = new TreeMap<>();
        for (ShipmentView shipment : shipments) {
            Route route = Route.to("/shipments/{id}/timeline", shipment.id());
            ofParcels.put(
                    shipment.sequence(),
                    outages.list(
                            delivery,
                            service -> service.page(route, Event.class).items()));
        }
        var timeline = new Timeline(
                orders.all(Route.to("/orders/{id}/timeline", id), Event.class),
                ofParcels,
                order.shipments().size() > 1);
        boolean wasSent = order.shipments().stream().anyMatch(parcel -> parcel.instruction() != Instruction.DRAFT);
        boolean published = !shipments.isEmpty() || order.shipment() != null || (wasSent && hasLeftTheOutbox(timeline));
        model.addAttribute("order", order)
                .addAttribute("story", new Story(order, OrderReads.options(orders, id), shipments, published, timeline))
                .addAttribute("most", allLines ? Integer.MAX_VALUE : LINES_SHOWN)
                // Each parcel costs a call.
                .addAttribute("refresh", allLines ? null : Math.max(2, shipments.size() / 2));
        return "orders/order";
    }

    /** An order has left the outbox if everything in there is younger. */
    private boolean hasLeftTheOutbox(Timeline timeline) {
        return timeline.goAhead()
                .map(Event::at)
                .filter(entered -> {
                    Messaging.Outbox outbox =
                            orders.get(Messaging.ROUTE, Messaging.class).outbox();
                    return outbox.depth() == 0
                            || entered.plusSeconds(1).isBefore(Instant.now().minusMillis(outbox.oldestAgeMs()));
                })
                .isPresent();
    }

    @PostMapping("/cancel")
    ResponseEntity<Void> cancel(@PathVariable UUID id) {
        OrderSnapshot order = orders.post(Route.to("/orders/{id}/cancel", id), null, OrderSnapshot.class);
        if (order.status() == OrderStatus.CANCELLED) {
            return notices.stay("The order is cancelled.");
        }
        return notices.stay(
                order.shipments().size() == 1
                        ? "The order will be cancelled, unless its parcel leaves first."
                        : "Each parcel at the shop will be cancelled, unless it leaves first.");
    }

    @PostMapping("/hold")
    ResponseEntity<Void> hold(@PathVariable UUID id) {
        orders.post(Route.to("/orders/{id}/hold", id));
        return notices.stay("The order is on hold.");
    }

    @PostMapping("/release")
    ResponseEntity<Void> release(@PathVariable UUID id) {
        orders.post(Route.to("/orders/{id}/release", id));
        return notices.stay("The order is released.");
    }

    @GetMapping("/address")
    String address(@PathVariable UUID id, Model model) {
        OrderSnapshot order = OrderReads.order(orders, id);
        model.addAttribute("order", order)
                .addAttribute("version", Fingerprint.of(order.shipTo()))
                .addAttribute("countries", Countries.ALL);
        return "orders/address";
    }

    @PostMapping("/address")
    ResponseEntity<Void> correct(
            @PathVariable UUID id, Address address, @RequestParam(defaultValue = "false") boolean fromList) {
        Address standing = OrderReads.order(orders, id).shipTo();
        if (!standing.equals(address)) {
            Fingerprint.expect(Fingerprint.of(standing), "The address has changed since this page was opened.");
        }
        orders.send(HttpMethod.PUT, Route.to("/orders/{id}/ship-to", id), address);
        return notices.go(fromList ? "/attention" : "/orders/" + id, "The address is corrected.");
    }
}
