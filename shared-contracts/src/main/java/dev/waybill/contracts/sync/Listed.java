package dev.waybill.contracts.sync;

import java.util.List;
import java.util.UUID;

/**
 * The answer to {@link ListWanted}.
 *
 * @param entries by version and id
 * @param ceiling as asked; on the last page, no higher than a version that is too old to be still uncommitted
 */
public record Listed(List<Entry> entries, boolean last, long ceiling) {
    public static final String TOPIC = "sync.listed";

    public record Entry(UUID id, UUID orderId, int sequence, long version) {}
}
