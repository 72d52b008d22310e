package dev.waybill.dashboard.sms;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.dashboard.orders.OrderSearch;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/sms")
class CampaignController {

    private final Service orders;
    private final Notices notices;

    CampaignController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    record Draft(
            @Nullable String name,
            @Nullable String text,
            @Nullable String sku) {

        Request to(OrderSearch search, ZoneId zone) {
            Map<String, Object> filter = new HashMap<>(search.filters(zone));
            if (sku != null) {
                filter.put("sku", sku);
            }
            return new Request(name, text, filter);
        }
    }

    record Request(@Nullable String name, @Nullable String text, Map<String, Object> filter) {}

    record Preview(
            long recipients,
            long segments,
            long optedOut,
            long invalidNumbers,
            boolean complete,
            List<Sample> samples) {}

    record Sample(String to, String text, int segments) {}

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("account", Account.of(orders))
                .addAttribute(
                        "campaigns", orders.page(Route.to("/sms/campaigns").page(cursor), Campaign.class));
        return "sms/campaigns";
    }

    @GetMapping("/campaigns/new")
    String form(Model model) {
        model.addAttribute("statuses", OrderStatus.values());
        return "sms/compose";
    }

    /** The preview carries its own copy of the form, so what is sent is what was previewed. */
    @PostMapping("/campaigns/preview")
    String preview(
            @ModelAttribute("draft") Draft draft,
            @ModelAttribute("search") OrderSearch search,
            ZoneId zone,
            Model model) {
        model.addAttribute(
                "preview", orders.post(Route.to("/sms/campaigns/preview"), draft.to(search, zone), Preview.class));
        return "sms/preview";
    }

    @PostMapping("/campaigns")
    ResponseEntity<Void> start(Draft draft, OrderSearch search, ZoneId zone) {
        Campaign campaign = orders.post(Route.to("/sms/campaigns"), draft.to(search, zone), Campaign.class);
        return notices.go("/sms/campaigns/" + campaign.id(), "The campaign has started.");
    }

    @GetMapping("/campaigns/{id}")
    String show(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String status,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route messages = Route.to("/sms/messages")
                .with("campaignId", id)
                .with("status", status)
                .page(cursor);
        model.addAttribute("campaign", orders.get(Route.to("/sms/campaigns/{id}", id), Campaign.class))
                .addAttribute("messages", orders.page(messages, TextMessage.class));
        return "sms/campaign";
    }

    @PostMapping("/campaigns/{id}/{action:pause|resume|cancel}")
    ResponseEntity<Void> steer(@PathVariable UUID id, @PathVariable String action) {
        Campaign campaign = orders.post(Route.to("/sms/campaigns/{id}/{action}", id, action), null, Campaign.class);
        return notices.stay("The campaign is " + campaign.status() + ".");
    }
}
