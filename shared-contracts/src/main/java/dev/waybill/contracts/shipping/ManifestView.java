package dev.waybill.contracts.shipping;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A hand-over sheet for one carrier's parcels.
 *
 * @param carrier as on its labels, such as {@code own-fleet} or {@code USPS}
 * @param note why it failed, or why Waybill drew a sheet that is usually the carrier's
 */
public record ManifestView(
        UUID id,
        String carrier,
        Status status,
        int parcels,
        Instant createdAt,
        @Nullable String note) {

    /** The labels of one that has failed are on none, so the next takes them. */
    public enum Status implements WireName {
        MAKING,
        READY,
        FAILED
    }
}
