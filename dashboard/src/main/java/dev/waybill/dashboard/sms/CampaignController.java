package dev.waybill.dashboard.sms;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.sms.CampaignProgress;
import dev.waybill.contracts.sms.Preview;
import dev.waybill.contracts.sms.TextMessage;
import dev.waybill.dashboard.orders.OrderSearch;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Fingerprint;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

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

        /** Leaves out the orders that were placed after the preview, whose customers nobody has counted. */
        Request to(OrderSearch search, ZoneId zone, Instant previewed) {
            Map<String, Object> filter = new TreeMap<>(search.filters(zone));
            filter.merge("to", previewed, (typed, now) -> previewed.isBefore((Instant) typed) ? now : typed);
            if (sku != null) {
                filter.put("sku", sku);
            }
            return new Request(name, text, filter);
        }
    }

    record Request(@Nullable String name, @Nullable String text, Map<String, Object> filter) {

        /** The name reaches no customer, so it needs no new preview. */
        String fingerprint() {
            return Fingerprint.of(text, filter);
        }
    }

    /** What the preview on the screen was made of, and how many it counted. */
    record Shown(String fingerprint, Instant previewedAt, long recipients) {}

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("account", Account.of(orders))
                .addAttribute(
                        "campaigns",
                        orders.page(Route.to("/sms/campaigns").page(cursor), CampaignProgress.class)
                                .map(Campaign::new));
        return "sms/campaigns";
    }

    @GetMapping("/campaigns/new")
    String form(Model model) {
        model.addAttribute("statuses", OrderStatus.values());
        return "sms/compose";
    }

    @PostMapping("/campaigns/preview")
    ModelAndView preview(Draft draft, OrderSearch search, ZoneId zone) {
        Instant now = Instant.now();
        Request request = draft.to(search, zone, now);
        Preview preview = previewOf(request);
        return new ModelAndView("sms/preview")
                .addObject("preview", preview)
                .addObject("shown", new Shown(request.fingerprint(), now, preview.recipients()));
    }

    /** Sends what the form holds, if that is what was previewed. Otherwise it answers with a new preview. */
    @PostMapping("/campaigns")
    Object start(Draft draft, OrderSearch search, Shown shown, ZoneId zone) {
        Request request = draft.to(search, zone, shown.previewedAt());
        if (!request.fingerprint().equals(shown.fingerprint())) {
            return preview(draft, search, zone).addObject("change", "You changed the campaign after its preview.");
        }
        if (previewOf(request).recipients() > shown.recipients()) {
            return preview(draft, search, zone)
                    .addObject("change", "It would reach more customers than the preview said.");
        }
        CampaignProgress campaign = orders.post(Route.to("/sms/campaigns"), request, CampaignProgress.class);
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
        model.addAttribute("campaign", campaign(id))
                .addAttribute("account", Account.of(orders))
                .addAttribute(
                        "messages", orders.page(messages, TextMessage.class).map(ListedText::new));
        return "sms/campaign";
    }

    @PostMapping("/campaigns/{id}/{action:pause|resume|cancel}")
    ResponseEntity<Void> steer(@PathVariable UUID id, @PathVariable String action) {
        orders.post(Route.to("/sms/campaigns/{id}/{action}", id, action));
        return notices.stayAndFollow(() -> campaign(id).steered());
    }

    private Campaign campaign(UUID id) {
        return new Campaign(orders.get(Route.to("/sms/campaigns/{id}", id), CampaignProgress.class));
    }

    private Preview previewOf(Request request) {
        return orders.post(Route.to("/sms/campaigns/preview"), request, Preview.class);
    }
}
