package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class OrderListController {

    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Service orders;

    OrderListController(Services services) {
        orders = services.orders();
    }

    @GetMapping("/orders")
    String list(OrderSearch search, @RequestParam(required = false) @Nullable String cursor, ZoneId zone, Model model) {
        Route route = search.narrow(Route.to("/orders"), zone);
        String text = search.q();
        List<OrderSnapshot> exact = text == null
                ? List.of()
                : orders.page(route.with("reference", text), OrderSnapshot.class)
                        .items();
        // A shop's references may be UUIDs too.
        if (text != null && exact.isEmpty() && ID.matcher(text).matches()) {
            return "redirect:/orders/" + UUID.fromString(text);
        }
        Page<OrderSnapshot> page = orders.page(route.page(cursor), OrderSnapshot.class);
        model.addAttribute("orders", cursor == null ? ledBy(exact, page) : page)
                .addAttribute("filtered", !search.filters(zone).isEmpty())
                .addAttribute("stores", orders.all(Route.to("/stores"), StoreView.class))
                .addAttribute("statuses", OrderStatus.values());
        return "orders/list";
    }

    @GetMapping("/orders/export")
    void export(
            OrderSearch search,
            @RequestParam(defaultValue = "false") boolean workbook,
            ZoneId zone,
            HttpServletResponse browser) {
        orders.download(
                HttpMethod.GET,
                search.narrow(Route.to(workbook ? "/exports/orders.xlsx" : "/exports/orders.csv"), zone),
                null,
                browser);
    }

    /** Order 1001 comes first in a search for "1001", however many newer orders hold those digits. */
    private static Page<OrderSnapshot> ledBy(List<OrderSnapshot> exact, Page<OrderSnapshot> page) {
        var others = page.items().stream()
                .filter(order -> exact.stream().noneMatch(first -> first.id().equals(order.id())));
        return new Page<>(Stream.concat(exact.stream(), others).toList(), page.next());
    }
}
