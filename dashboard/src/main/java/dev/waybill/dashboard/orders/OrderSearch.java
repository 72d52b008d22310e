package dev.waybill.dashboard.orders;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.dashboard.services.Route;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;

/** The list's filters as they stand in the URL. Both days are included, in the reader's time zone. */
public record OrderSearch(
        @Nullable String q,
        @Nullable OrderStatus status,
        @Nullable UUID store,

        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable
        LocalDate from,

        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) @Nullable
        LocalDate to) {

    /** Those that are set, as the order service names and spells them. */
    public Map<String, Object> filters(ZoneId zone) {
        Map<String, Object> filters = new LinkedHashMap<>();
        Optional.ofNullable(q).ifPresent(text -> filters.put("q", text));
        Optional.ofNullable(status).ifPresent(one -> filters.put("status", one.wireName()));
        Optional.ofNullable(store).ifPresent(id -> filters.put("store", id));
        Optional.ofNullable(from)
                .ifPresent(day -> filters.put("from", day.atStartOfDay(zone).toInstant()));
        Optional.ofNullable(to)
                .ifPresent(day ->
                        filters.put("to", day.plusDays(1).atStartOfDay(zone).toInstant()));
        return filters;
    }

    Route narrow(Route route, ZoneId zone) {
        Route narrowed = route;
        for (var filter : filters(zone).entrySet()) {
            narrowed = narrowed.with(filter.getKey(), filter.getValue());
        }
        return narrowed;
    }
}
