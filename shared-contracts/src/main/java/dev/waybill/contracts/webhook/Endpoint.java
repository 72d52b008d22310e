package dev.waybill.contracts.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.waybill.contracts.OrderEvent;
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
public record Endpoint(
        UUID id,
        String url,
        String description,
        List<String> events,
        boolean enabled,
        @Nullable String disabledReason,
        Instant createdAt,
        long version,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String secret) {

    public static final String QUEUE_PREFIX = "waybill.webhooks.";
    public static final String BY_OPERATOR = "An operator disabled it.";
    public static final List<String> EVENTS = Arrays.stream(OrderEvent.values())
            .filter(event -> event != OrderEvent.QUERIED)
            .map(OrderEvent::topic)
            .toList();

    /** Each has a queue of its own, so that a slow one delays no other. */
    public static String queueOf(UUID id) {
        return QUEUE_PREFIX + id;
    }

    /** Whether Waybill disabled it, and so a person has yet to look at it. */
    @JsonProperty
    public boolean needsAttention() {
        return !enabled && !BY_OPERATOR.equals(disabledReason);
    }

    public boolean wants(String event) {
        return events.isEmpty() || events.contains(event);
    }

    public Endpoint showing(String newSecret) {
        return new Endpoint(id, url, description, events, enabled, disabledReason, createdAt, version, newSecret);
    }
}
