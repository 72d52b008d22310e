package dev.waybill.contracts.sync;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The answer to {@link ListWanted}.
 *
 * @param entries by version and id
 * @param ceiling as asked; on the last page, no higher than a version that is too old to be still uncommitted
 * @param gap as asked
 * @param restoredAt when delivery last noticed that its own database was restored
 */
public record Listed(
        List<Entry> entries,
        boolean last,
        long ceiling,
        @Nullable Instant gap,
        @Nullable Instant restoredAt) {
    public static final String TOPIC = "sync.listed";

    public record Entry(UUID id, UUID orderId, int sequence, long version) {}
}
