package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.page.TypedTime;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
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
@RequestMapping("/orders/{id}/split")
class SplitController {

    private final Services services;
    private final Service orders;
    private final Notices notices;

    SplitController(Services services, Notices notices) {
        this.services = services;
        this.orders = services.orders();
        this.notices = notices;
    }

    record Form(List<SentLines.Row> lines, @Nullable LocalDateTime shipAfter) {}

    record Request(List<ParcelLine> lines, @Nullable Instant shipAfter) {}

    @GetMapping
    String form(@PathVariable UUID id, @RequestParam(defaultValue = "false") boolean inStock, Model model) {
        OrderSnapshot order = OrderReads.shown(orders, id, model);
        OrderOptions options = OrderReads.options(orders, id);
        model.addAttribute("possible", options.actions().contains(Option.SPLIT))
                .addAttribute("rows", Units.of(order, options.splittable()))
                .addAttribute("chosen", inStock ? InStock.of(order, options) : Map.of());
        return "orders/split";
    }

    @PostMapping
    ResponseEntity<Void> split(
            @PathVariable UUID id, @RequestBody Form form, ZoneId zone, @RequestAttribute Show show) {
        var amending = new Amending(services, id, Amendment.SPLIT, show);
        SentLines.chosenIn(form.lines())
                .send(lines -> orders.send(
                        HttpMethod.POST,
                        OrderReads.asShown(id, "/split"),
                        new Request(lines, TypedTime.in(zone, form.shipAfter()))));
        return notices.goAndFollow("/orders/" + id, amending);
    }
}
