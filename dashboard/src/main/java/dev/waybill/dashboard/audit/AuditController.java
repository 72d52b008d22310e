package dev.waybill.dashboard.audit;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.audit.AuditEntry;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** One log of both services, since a person does not know which of them keeps what. */
@Controller
class AuditController {

    private final Services services;
    private final Outages outages;

    AuditController(Services services, Outages outages) {
        this.services = services;
        this.outages = outages;
    }

    /** The filters as they stand in the URL. Both days are included, in the reader's time zone. */
    record Search(
            @Nullable String subject,
            @Nullable String actor,
            @Nullable Kind kind,

            @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable
            LocalDate from,

            @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable
            LocalDate to) {

        Route route(ZoneId zone) {
            return Route.to("/audit")
                    .with("subject", subject)
                    .with("actor", actor)
                    .with("kind", kind == null ? null : kind.prefixes())
                    .with("since", from == null ? null : from.atStartOfDay(zone).toInstant())
                    .with(
                            "until",
                            to == null
                                    ? null
                                    : to.plusDays(1).atStartOfDay(zone).toInstant());
        }
    }

    @GetMapping("/audit")
    String log(Search search, @RequestParam(required = false) @Nullable String cursor, ZoneId zone, Model model) {
        Place place = Place.of(cursor);
        Route route = search.route(zone);
        Page<AuditEntry> entries = place.merge(
                read(services.orders(), route, place.orders()), read(services.delivery(), route, place.delivery()));
        model.addAttribute("entries", entries.map(Line::new))
                .addAttribute(
                        "people",
                        entries.items().stream()
                                .map(AuditEntry::actor)
                                .distinct()
                                .sorted()
                                .toList())
                .addAttribute("kinds", Kind.values());
        return "audit";
    }

    private Page<AuditEntry> read(Service service, Route route, long belowId) {
        return outages.ask(
                        service,
                        asked -> asked.page(route.with("belowId", belowId).page(null), AuditEntry.class))
                .orElse(new Page<>(List.of(), null));
    }
}
