package dev.waybill.contracts.operations;

import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A count of things that wait. There may be more if it is capped. */
public record Waiting(long count, boolean capped, @Nullable Instant oldestAt) {

    /**
     * The shipments in one status that need no person.
     *
     * @param capped whether there are more than were counted
     * @param oldestAt since when the one that has waited longest has had no news
     */
    public record Stage(
            ShipmentStatus status,
            long count,
            boolean capped,
            @Nullable Instant oldestAt) {}
}
