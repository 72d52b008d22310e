package dev.waybill.dashboard.orders;

import static java.util.stream.Collectors.toMap;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderOptions;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.products.Suggestions;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
@RequestMapping("/orders/{id}/lines")
class EditController {

    private final Services services;
    private final Service orders;
    private final Notices notices;

    EditController(Services services, Notices notices) {
        this.services = services;
        this.orders = services.orders();
        this.notices = notices;
    }

    /** @param least the units that have left, and that no other line of the order stands for */
    record Row(OrderLine line, int least) {

        public boolean discounted() {
            return !line.total().equals(OrderLine.times(line.unitPrice(), line.quantity()));
        }
    }

    record Form(List<OrderForm.Line> lines) {}

    @GetMapping
    String form(@PathVariable UUID id, Model model) {
        OrderSnapshot order = OrderReads.shown(orders, id, model);
        OrderOptions options = OrderReads.options(orders, id);
        model.addAttribute("possible", options.actions().contains(Option.EDIT))
                .addAttribute("rows", rows(order, Units.bySku(options.left())))
                .addAttribute("products", Suggestions.from(orders));
        return "orders/edit";
    }

    @PostMapping
    ResponseEntity<Void> edit(@PathVariable UUID id, @RequestBody Form form, @RequestAttribute Show show) {
        var amending = new Amending(services, id, Amendment.EDIT, show);
        orders.send(HttpMethod.PUT, OrderReads.asShown(id, "/lines"), form);
        return notices.goAndFollow("/orders/" + id, amending);
    }

    private static List<Row> rows(OrderSnapshot order, Map<String, Integer> left) {
        Map<String, Integer> ordered =
                order.lines().stream().collect(toMap(OrderLine::sku, OrderLine::quantity, Integer::sum));
        return order.lines().stream()
                .map(line -> {
                    int inOtherLines = ordered.getOrDefault(line.sku(), 0) - line.quantity();
                    return new Row(line, Math.max(0, left.getOrDefault(line.sku(), 0) - inOtherLines));
                })
                .toList();
    }
}
