package dev.waybill.dashboard.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriUtils;

@Controller
class AuditController {

    private final Services services;

    AuditController(Services services) {
        this.services = services;
    }

    record Entry(
            Instant at,
            String actor,
            String keyName,
            String action,
            String subject,
            @Nullable String detail) {

        /** The page of what was acted on, where it has one. */
        public @Nullable String link() {
            String encoded = UriUtils.encode(subject, UTF_8);
            boolean isId = subject.matches("[0-9a-f-]{36}");
            return switch (action.split("\\.", -1)[0]) {
                case "order" -> isId ? "/orders/" + encoded : null;
                case "shipment" -> isId ? "/shipments/" + encoded : null;
                case "sale" -> isId ? "/sales/" + encoded : null;
                case "import" -> isId ? "/imports/" + encoded : null;
                case "campaign" -> isId ? "/sms/campaigns/" + encoded : null;
                case "webhook" -> isId ? "/webhooks/" + encoded : null;
                case "product", "stock" -> "/products/edit?sku=" + encoded;
                default -> null;
            };
        }
    }

    @GetMapping("/audit")
    String log(
            @RequestParam(defaultValue = "orders") String service,
            @RequestParam(required = false) @Nullable String subject,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route route = Route.to("/audit").with("subject", subject).page(cursor);
        model.addAttribute("entries", services.withId(service).page(route, Entry.class));
        return "audit";
    }
}
