package dev.waybill.contracts.sync;

import java.util.UUID;

/**
 * Asks delivery which shipments have changed, a page at a time.
 *
 * @param afterVersion with {@code afterId}, where the page begins
 * @param ceiling the highest version up to which the earlier pages showed no gap
 */
public record ListWanted(long afterVersion, UUID afterId, long ceiling) {
    public static final String TOPIC = "sync.list_wanted";
}
