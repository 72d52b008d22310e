package dev.waybill.dashboard.stores;

import dev.waybill.contracts.store.PreviewedOrder;
import dev.waybill.contracts.store.StoreStart;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.TypedTime;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Versioned;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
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
@RequestMapping("/stores")
class StoreController {

    private final Service orders;
    private final Notices notices;

    StoreController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    @GetMapping
    String list(Model model) {
        model.addAttribute("stores", orders.all(Route.to("/stores"), StoreView.class));
        return "stores/list";
    }

    @GetMapping("/{id}")
    String show(@PathVariable UUID id, @RequestParam(required = false) @Nullable String cursor, Model model) {
        Versioned<StoreView> store = orders.versioned(Route.to("/stores/{id}", id), StoreView.class);
        model.addAttribute("store", store.value())
                .addAttribute("version", store.version())
                .addAttribute("problems", ListedProblem.pageOf(orders, store.value(), cursor, 50));
        return "stores/store";
    }

    @GetMapping("/{id}/preview")
    String preview(
            @PathVariable UUID id,
            @RequestParam(required = false) @DateTimeFormat(iso = DateTimeFormat.ISO.DATE_TIME) @Nullable
                    LocalDateTime since,
            @RequestParam(required = false) @Nullable String cursor,
            ZoneId zone,
            Model model) {
        StoreView store = orders.get(Route.to("/stores/{id}", id), StoreView.class);
        Instant from = since != null ? TypedTime.in(zone, since) : store.since();
        model.addAttribute("store", store)
                .addAttribute("since", from)
                .addAttribute(
                        "typedSince",
                        from == null
                                ? null
                                : LocalDateTime.ofInstant(from, zone).truncatedTo(ChronoUnit.MINUTES));
        try {
            Route route =
                    Route.to("/stores/{id}/preview", id).with("since", from).page(cursor);
            model.addAttribute("preview", new Preview(orders.awaitPage(route, PreviewedOrder.class)));
        } catch (Refused unread) {
            model.addAttribute("failure", unread.problem().detail());
        }
        return "stores/preview";
    }

    /** The form holds the time that the preview was drawn with, and not one that was typed and never looked at. */
    @PostMapping("/{id}/start")
    ResponseEntity<Void> start(@PathVariable UUID id, @RequestParam(required = false) @Nullable Instant since) {
        orders.send(HttpMethod.POST, Route.to("/stores/{id}/start", id), new StoreStart(since));
        return notices.go("/stores/" + id, "The store is started. Its paid orders are on their way.");
    }

    @PostMapping("/{id}/pause")
    ResponseEntity<Void> pause(@PathVariable UUID id) {
        orders.post(Route.to("/stores/{id}/pause", id));
        return notices.stay("The store is paused.");
    }

    @PostMapping("/{id}/sync")
    ResponseEntity<Void> sync(@PathVariable UUID id) {
        var progress = new StoreProgress(orders, id);
        StoreView before = progress.read();
        orders.post(Route.to("/stores/{id}/sync", id));
        return notices.stayAndFollow(() -> progress.ofSync(before));
    }
}
