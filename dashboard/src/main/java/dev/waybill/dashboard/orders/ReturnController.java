package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.ReceivedLine;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/orders/{id}/returns")
class ReturnController {

    private final Services services;
    private final Service orders;
    private final Notices notices;

    ReturnController(Services services, Notices notices) {
        this.services = services;
        this.orders = services.orders();
        this.notices = notices;
    }

    record Form(List<SentLines.Row> lines, @Nullable String reason, boolean label) {}

    record Request(List<ParcelLine> lines, @Nullable String reason, boolean label) {}

    /** All that has come in of one product. */
    record Arrived(String sku, int restocked, int writtenOff) {}

    record Arrivals(List<Arrived> lines) {}

    @GetMapping
    String form(@PathVariable UUID id, Model model) {
        OrderSnapshot order = OrderReads.shown(orders, id, model);
        OrderOptions options = OrderReads.options(orders, id);
        model.addAttribute("possible", options.actions().contains(Option.RETURN))
                .addAttribute("rows", Units.of(order, options.returnable()))
                .addAttribute("chosen", Map.of());
        return "orders/return";
    }

    @PostMapping
    ResponseEntity<Void> announce(@PathVariable UUID id, @RequestBody Form form, @RequestAttribute Show show) {
        var amending = new Amending(services, id, Amendment.RETURN, show);
        SentLines.chosenIn(form.lines())
                .send(lines -> orders.send(
                        HttpMethod.POST,
                        OrderReads.asShown(id, "/returns"),
                        new Request(lines, form.reason(), form.label())));
        return notices.goAndFollow("/orders/" + id, amending);
    }

    @PostMapping("/{sequence}/void-label")
    ResponseEntity<Void> voidLabel(@PathVariable UUID id, @PathVariable int sequence) {
        orders.post(Route.to("/orders/{id}/returns/{sequence}/void-label", id, sequence));
        return notices.stayAndFollow(() -> voiding(id, sequence));
    }

    private Outcome voiding(UUID id, int sequence) {
        return services.delivery().all(Route.to("/shipments").with("orderId", id), ShipmentView.class).stream()
                .filter(shipment -> shipment.sequence() == sequence)
                .findAny()
                .flatMap(ReturnController::endOfVoiding)
                .orElse(Outcome.underWay("The label is being voided, unless it is used first."));
    }

    private static Optional<Outcome> endOfVoiding(ShipmentView shipment) {
        if (shipment.status() == ShipmentStatus.VOIDED) {
            return Optional.of(Outcome.done("The label is void. The return is still expected."));
        }
        if (shipment.status().hasLeft()) {
            return Optional.of(Outcome.failed("The label was used first, so it is not void."));
        }
        return Optional.ofNullable(shipment.attention()).map(why -> Outcome.failed("The label is not void. " + why));
    }

    @GetMapping("/{sequence}")
    String receipt(@PathVariable UUID id, @PathVariable int sequence, Model model) {
        OrderSnapshot order = OrderReads.shown(orders, id, model);
        OrderShipment planned = order.parcel(sequence)
                .filter(parcel -> parcel.kind() == ShipmentKind.RETURN)
                .orElseThrow(() -> Refused.notFound("The order has no such return."));
        var parcel = new Parcel(order, OrderReads.options(orders, id), planned, null);
        model.addAttribute("parcel", parcel).addAttribute("possible", parcel.receivable());
        return "orders/receive";
    }

    @PostMapping("/{sequence}")
    ResponseEntity<Void> receive(@PathVariable UUID id, @PathVariable int sequence, @RequestBody Arrivals form) {
        var received = new SentLines<ReceivedLine>();
        for (int i = 0; i < form.lines().size(); i++) {
            Arrived row = form.lines().get(i);
            // Every product is named, so that a receipt which was a mistake can go back to none.
            if (row.restocked() != 0 || row.writtenOff() == 0) {
                received.add(new ReceivedLine(row.sku(), row.restocked(), true), i, "restocked");
            }
            if (row.writtenOff() != 0) {
                received.add(new ReceivedLine(row.sku(), row.writtenOff(), false), i, "writtenOff");
            }
        }
        received.send(lines -> orders.send(
                HttpMethod.POST,
                Route.to("/orders/{id}/returns/{sequence}/receive", id, sequence)
                        .ifUnchanged(),
                Map.of("lines", lines)));
        return notices.go("/orders/" + id, "What came back is recorded.");
    }
}
