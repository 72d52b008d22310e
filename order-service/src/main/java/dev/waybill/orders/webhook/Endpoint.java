package dev.waybill.orders.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import java.net.URI;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A URL that is told about orders.
 *
 * @param events the types that it wants; empty for all
 * @param version its {@code ETag}, without the quotes
 * @param secret only in the reply that made it
 */
record Endpoint(
        UUID id,
        String url,
        String description,
        List<String> events,
        boolean enabled,
        @Nullable String disabledReason,
        Instant createdAt,
        long version,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String secret) {

    static final String QUEUE_PREFIX = "waybill.webhooks.";
    static final String BY_OPERATOR = "An operator disabled it.";
    static final List<String> EVENTS = Arrays.stream(OrderEvent.values())
            .filter(event -> event != OrderEvent.QUERIED)
            .map(OrderEvent::topic)
            .toList();

    /** Each has a queue of its own, so that a slow one delays no other. */
    static String queueOf(UUID id) {
        return QUEUE_PREFIX + id;
    }

    /** Whether Waybill disabled it, and so a person has yet to look at it. */
    @JsonProperty
    boolean needsAttention() {
        return !enabled && !BY_OPERATOR.equals(disabledReason);
    }

    boolean wants(String event) {
        return events.isEmpty() || events.contains(event);
    }

    /** For the audit log, which gets only the host: the rest of a URL may hold a token. */
    Named named() {
        return new Named(id, description.isBlank() ? host() : description);
    }

    static Changes<Endpoint> changes(@Nullable Endpoint before, @Nullable Endpoint after) {
        return Changes.between(before, after)
                .of("Host", Endpoint::host)
                .secret("Full address", before != null && after != null && !before.url.equals(after.url))
                .of("Description", Endpoint::description)
                .of("Events", endpoint -> endpoint.events.isEmpty() ? "All" : endpoint.events)
                .of("Gets events", Endpoint::enabled);
    }

    private String host() {
        return URI.create(url).getHost();
    }

    Endpoint showing(String newSecret) {
        return new Endpoint(id, url, description, events, enabled, disabledReason, createdAt, version, newSecret);
    }
}
