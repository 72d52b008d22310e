package dev.waybill.contracts.stock;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One change of a product's {@code onHand}. They add up to it.
 *
 * @param actor the person or key behind it, if there was one
 */
public record Movement(
        Instant at,
        long delta,
        Kind kind,
        @Nullable String reason,
        @Nullable UUID orderId,
        @Nullable String actor) {

    public enum Kind implements WireName {
        /** What was on hand when the ledger began. */
        OPENING,
        COUNT,
        IMPORT,
        ADJUSTMENT,
        SHIPPED,
        RETURNED,
        /** A scan was taken back, or a receipt put right. */
        CORRECTION,
        /** The product is no longer tracked. */
        UNTRACKED
    }
}
