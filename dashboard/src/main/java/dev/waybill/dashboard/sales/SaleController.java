package dev.waybill.dashboard.sales;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.sale.Sale;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.page.TypedTime;
import dev.waybill.dashboard.products.Suggestions;
import dev.waybill.dashboard.services.FormKey;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/sales")
class SaleController {

    private final Service orders;
    private final Notices notices;

    SaleController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    /** With no start, the sale opens at once. */
    record SaleForm(
            @Nullable String sku,
            @Nullable Integer quantity,
            @Nullable String unitPrice,
            @Nullable String currency,
            @Nullable Integer perBuyerLimit,

            @DateTimeFormat(iso = DateTimeFormat.ISO.DATE_TIME) @Nullable
            LocalDateTime startsAt,

            @DateTimeFormat(iso = DateTimeFormat.ISO.DATE_TIME) @Nullable
            LocalDateTime endsAt,

            @Nullable Integer holdSeconds) {

        Map<String, @Nullable Object> in(ZoneId zone) {
            Map<String, @Nullable Object> sale = new HashMap<>();
            sale.put("sku", sku);
            sale.put("quantity", quantity);
            sale.put("unitPrice", unitPrice);
            sale.put("currency", currency);
            sale.put("perBuyerLimit", perBuyerLimit);
            sale.put("startsAt", requireNonNullElse(TypedTime.in(zone, startsAt), FormKey.firstSentAt()));
            sale.put("endsAt", TypedTime.in(zone, endsAt));
            sale.put("holdSeconds", holdSeconds);
            return sale;
        }
    }

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("sales", orders.page(Route.to("/sales").page(cursor), Sale.class));
        return "sales/list";
    }

    @GetMapping("/new")
    String form(ZoneId zone, Model model) {
        model.addAttribute("products", Suggestions.from(orders))
                .addAttribute("inAnHour", LocalDateTime.now(zone).plusHours(1).truncatedTo(ChronoUnit.MINUTES));
        return "sales/create";
    }

    @PostMapping
    ResponseEntity<Void> create(SaleForm form, ZoneId zone) {
        Sale sale = orders.post(Route.to("/sales"), form.in(zone), Sale.class);
        return notices.go("/sales/" + sale.id(), "The sale is set up, and its units are reserved.");
    }

    @GetMapping("/{id}")
    String show(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable Boolean rejected,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route entries =
                Route.to("/sales/{id}/entries", id).with("rejected", rejected).page(cursor);
        model.addAttribute("sale", orders.get(Route.to("/sales/{id}", id), Sale.class))
                .addAttribute("entries", orders.page(entries, SaleEntry.class));
        return "sales/sale";
    }

    @PostMapping("/{id}/end")
    ResponseEntity<Void> end(@PathVariable UUID id) {
        orders.post(Route.to("/sales/{id}/end", id));
        return notices.stayAndFollow(() -> {
            Sale sale = orders.get(Route.to("/sales/{id}", id), Sale.class);
            return sale.closedAt() == null
                    ? Outcome.underWay("The sale has ended. Its unsold units go back once every winner has an order.")
                    : Outcome.done("The sale has ended. " + Show.count(sale.returnedToStock(), "unit")
                            + " went back to stock.");
        });
    }
}
