package dev.waybill.dashboard.orders;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.operations.MessagingStats;
import dev.waybill.contracts.operations.MessagingStats.OutboxStats;
import dev.waybill.contracts.round.ReportView;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.packing.LabelProgress;
import dev.waybill.dashboard.packing.Labelling;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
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
@RequestMapping("/orders/{id}")
class OrderController {

    /** Of each list of lines, unless all are asked for. */
    private static final int LINES_SHOWN = 12;

    private final Services services;
    private final Service orders;
    private final Service delivery;
    private final Outages outages;
    private final Notices notices;

    OrderController(Services services, Outages outages, Notices notices) {
        this.services = services;
        this.orders = services.orders();
        this.delivery = services.delivery();
        this.outages = outages;
        this.notices = notices;
    }

    @GetMapping
    String show(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "false") boolean allLines,
            @RequestAttribute Show show,
            Model model) {
        OrderSnapshot order = OrderReads.shown(orders, id, model);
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
        model.addAttribute("story", new Story(order, OrderReads.options(orders, id), shipments, published, timeline))
                .addAttribute("holdUps", holdUps(shipments, show))
                .addAttribute("most", allLines ? Integer.MAX_VALUE : LINES_SHOWN)
                .addAttribute("reports", reportsOn(id, shipments))
                // Each parcel costs a call.
                .addAttribute("refresh", allLines ? null : Math.max(2, shipments.size() / 2));
        return "orders/order";
    }

    /** What the own fleet's drivers reported from the door, by shipment. */
    private Map<UUID, List<ReportView>> reportsOn(UUID id, List<ShipmentView> shipments) {
        if (shipments.stream()
                .noneMatch(one -> "own-fleet".equals(one.carrier()) || one.status() == ShipmentStatus.VOIDED)) {
            return Map.of();
        }
        return outages
                .list(delivery, service -> service.all(Route.to("/reports").with("orderId", id), ReportView.class))
                .stream()
                .collect(Collectors.groupingBy(ReportView::shipmentId));
    }

    /** An order has left the outbox if everything in there is younger. */
    private boolean hasLeftTheOutbox(Timeline timeline) {
        return timeline.goAhead()
                .map(Event::at)
                .filter(entered -> {
                    OutboxStats outbox = orders.get(Route.to("/stats/messaging"), MessagingStats.class)
                            .outbox();
                    return outbox.depth() == 0
                            || entered.plusSeconds(1).isBefore(Instant.now().minusMillis(outbox.oldestAgeMs()));
                })
                .isPresent();
    }

    @PostMapping("/cancel")
    ResponseEntity<Void> cancel(@PathVariable UUID id, @RequestAttribute Show show) {
        boolean whole = OrderReads.options(orders, id).left().isEmpty();
        return amend(id, "/cancel", whole ? Amendment.CANCEL : Amendment.CANCEL_THE_REST, show);
    }

    @PostMapping("/hold")
    ResponseEntity<Void> hold(@PathVariable UUID id, @RequestAttribute Show show) {
        return amend(id, "/hold", Amendment.HOLD, show);
    }

    @PostMapping("/release")
    ResponseEntity<Void> release(@PathVariable UUID id, @RequestAttribute Show show) {
        return amend(id, "/release", Amendment.RELEASE, show);
    }

    @GetMapping("/address")
    String address(@PathVariable UUID id, Model model) {
        OrderReads.shown(orders, id, model);
        model.addAttribute("possible", OrderReads.options(orders, id).actions().contains(Option.CORRECT_ADDRESS))
                .addAttribute("countries", Countries.ALL);
        return "orders/address";
    }

    @PostMapping("/address")
    ResponseEntity<Void> correct(
            @PathVariable UUID id,
            Address address,
            @RequestParam(defaultValue = "false") boolean fromList,
            @RequestAttribute Show show) {
        var amending = new Amending(services, id, Amendment.CORRECT, show);
        orders.send(HttpMethod.PUT, OrderReads.asShown(id, "/ship-to"), address);
        return notices.goAndFollow(fromList ? "/attention" : "/orders/" + id, amending);
    }

    private ResponseEntity<Void> amend(UUID id, String action, Amendment amendment, Show show) {
        var amending = new Amending(services, id, amendment, show);
        orders.post(OrderReads.asShown(id, action));
        return notices.stayAndFollow(amending);
    }

    /** Why no label is made or voided just now, for each status that a parcel of the order waits in. */
    private Map<ShipmentStatus, String> holdUps(List<ShipmentView> shipments, Show show) {
        Map<ShipmentStatus, String> holdUps = new EnumMap<>(ShipmentStatus.class);
        shipments.stream()
                .filter(shipment -> new Labelling(shipment).underWay())
                .map(ShipmentView::status)
                .distinct()
                .forEach(work -> outages.ask(delivery, service -> new LabelProgress(service, show).holdUp(work))
                        .flatMap(why -> why)
                        .ifPresent(why -> holdUps.put(work, why)));
        return holdUps;
    }
}
