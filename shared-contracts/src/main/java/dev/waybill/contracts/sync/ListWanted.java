package dev.waybill.contracts.sync;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Asks delivery which shipments have changed, a page at a time.
 *
 * @param afterVersion with {@code afterId}, where the page begins
 * @param ceiling the highest version up to which the earlier pages showed no gap
 * @param gap set if the list is to show whether the order database has lost anything: when that doubt arose
 */
public record ListWanted(
        long afterVersion,
        UUID afterId,
        long ceiling,
        @Nullable Instant gap) {
    public static final String TOPIC = "sync.list_wanted";
}
