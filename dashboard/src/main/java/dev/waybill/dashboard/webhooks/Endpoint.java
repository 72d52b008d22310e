package dev.waybill.dashboard.webhooks;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where events are sent.
 *
 * @param events none means all
 * @param secret only in the reply that made it
 */
public record Endpoint(
        UUID id,
        String url,
        @Nullable String description,
        List<String> events,
        boolean enabled,
        @Nullable String disabledReason,
        boolean needsAttention,
        long version,
        @Nullable String secret) {

    /** What a person chooses. */
    public record Settings(
            @Nullable String url,
            @Nullable String description,
            @Nullable List<String> events,
            boolean enabled) {}

    public Settings switchedOn() {
        return new Settings(url, description, events, true);
    }

    public String queue() {
        return "waybill.webhooks." + id;
    }

    /** As its {@code ETag}. */
    public String tag() {
        return "\"" + version + "\"";
    }

    public String state() {
        if (enabled) {
            return "enabled";
        }
        return needsAttention ? "disabled" : "off";
    }
}
