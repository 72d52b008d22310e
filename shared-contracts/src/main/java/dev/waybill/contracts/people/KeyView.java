package dev.waybill.contracts.people;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An API key.
 *
 * @param inSettings whether the order service's settings hold it, in which case no times are kept
 * @param key only in the reply that made it, and not in a repeat of that
 */
public record KeyView(
        String name,
        String role,
        boolean inSettings,
        @Nullable Instant createdAt,
        @Nullable Instant lastUsedAt,
        @Nullable String key) {

    public KeyView showing(String secret) {
        return new KeyView(name, role, inSettings, createdAt, lastUsedAt, secret);
    }

    @Override
    public String toString() {
        return name;
    }
}
