package dev.waybill.dashboard.orders;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.dashboard.page.Countries;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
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
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/orders/{id}/replace")
class ReplaceController {

    private final Services services;
    private final Service orders;
    private final Notices notices;

    ReplaceController(Services services, Notices notices) {
        this.services = services;
        this.orders = services.orders();
        this.notices = notices;
    }

    record Form(
            int sequence,
            List<SentLines.Row> lines,
            @Nullable String reason,
            Address shipTo,
            boolean fromList) {}

    record Request(@Nullable String reason, int sequence, List<ParcelLine> lines, Address shipTo) {}

    @GetMapping
    String form(@PathVariable UUID id, @RequestParam UUID shipment, Model model) {
        OrderSnapshot order = OrderReads.shown(orders, id, model);
        OrderOptions options = OrderReads.options(orders, id);
        OrderShipment parcel = order.shipments().stream()
                .filter(planned -> shipment.equals(planned.id()))
                .findAny()
                .orElseThrow(() -> Refused.notFound("The order has no such parcel."));
        List<ParcelLine> lines = options.replaceable().stream()
                .filter(replaceable -> replaceable.sequence() == parcel.sequence())
                .flatMap(replaceable -> replaceable.lines().stream())
                .toList();
        model.addAttribute("parcel", parcel)
                .addAttribute("possible", options.actions().contains(Option.RESHIP) && !lines.isEmpty())
                .addAttribute("rows", Units.of(order, lines))
                .addAttribute("chosen", Units.bySku(lines))
                .addAttribute("countries", Countries.ALL);
        return "orders/replace";
    }

    @PostMapping
    ResponseEntity<Void> replace(@PathVariable UUID id, @RequestBody Form form, @RequestAttribute Show show) {
        var amending = new Amending(services, id, Amendment.REPLACE, show);
        SentLines.chosenIn(form.lines())
                .send(lines -> orders.send(
                        HttpMethod.POST,
                        OrderReads.asShown(id, "/reship"),
                        new Request(form.reason(), form.sequence(), lines, form.shipTo())));
        return notices.goAndFollow(form.fromList() ? "/attention" : "/orders/" + id, amending);
    }
}
