package dev.waybill.dashboard.orders;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Messaging;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Shipment;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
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
    String show(@PathVariable UUID id, Model model) {
        OrderSnapshot order = find(id);
        Optional<Shipment> shipment = outages
                .list(
                        delivery,
                        service -> service.page(Route.to("/shipments").with("orderId", id), Shipment.class)
                                .items())
                .stream()
                .findAny();
        List<Event> ofShipment = shipment.map(found -> outages.list(
                        delivery,
                        service -> service.page(Route.to("/shipments/{id}/timeline", found.id()), Event.class)
                                .items()))
                .orElse(List.of());
        List<Event> ofOrder = orders.all(Route.to("/orders/{id}/timeline", id), Event.class);
        boolean published = shipment.isPresent() || order.shipment() != null || hasLeftTheOutbox(ofOrder);
        model.addAttribute("order", order)
                .addAttribute("story", new Story(order, shipment.orElse(null), published, ofOrder, ofShipment));
        return "orders/order";
    }

    /** An order enters the outbox as it is accepted. So it has left if everything in there is younger. */
    private boolean hasLeftTheOutbox(List<Event> ofOrder) {
        return ofOrder.stream()
                .filter(event -> event.event().equals("accepted"))
                .findFirst()
                .map(Event::at)
                .filter(accepted -> {
                    Messaging.Outbox outbox =
                            orders.get(Messaging.ROUTE, Messaging.class).outbox();
                    return outbox.depth() == 0
                            || accepted.plusSeconds(1).isBefore(Instant.now().minusMillis(outbox.oldestAgeMs()));
                })
                .isPresent();
    }

    @PostMapping("/cancel")
    ResponseEntity<Void> cancel(@PathVariable UUID id) {
        OrderSnapshot order = orders.post(Route.to("/orders/{id}/cancel", id), null, OrderSnapshot.class);
        return notices.stay(
                order.status() == OrderStatus.CANCELLED
                        ? "The order is cancelled."
                        : "The order will be cancelled, unless its parcel leaves first.");
    }

    @PostMapping("/release")
    ResponseEntity<Void> release(@PathVariable UUID id) {
        orders.post(Route.to("/orders/{id}/release", id));
        return notices.stay("The order is released.");
    }

    @GetMapping("/address")
    String address(@PathVariable UUID id, Model model) {
        model.addAttribute("order", find(id)).addAttribute("countries", Countries.ALL);
        return "orders/address";
    }

    @PostMapping("/address")
    ResponseEntity<Void> correct(
            @PathVariable UUID id, Address address, @RequestParam(defaultValue = "false") boolean fromList) {
        orders.send(HttpMethod.PUT, Route.to("/orders/{id}/ship-to", id), address);
        return notices.go(fromList ? "/attention" : "/orders/" + id, "The address is corrected.");
    }

    private OrderSnapshot find(UUID id) {
        return orders.get(Route.to("/orders/{id}", id), OrderSnapshot.class);
    }
}
