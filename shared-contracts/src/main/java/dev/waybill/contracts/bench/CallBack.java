package dev.waybill.contracts.bench;

import dev.waybill.contracts.WireName;
import jakarta.validation.constraints.NotNull;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A box that must not leave as it is.
 *
 * @param trackingCode of the void label that was printed for it
 * @param recipient null once the customer is erased
 */
public record CallBack(
        UUID shipmentId,
        String title,
        @Nullable String recipient,
        @Nullable String trackingCode,
        Reason reason,
        Instant since) {

    public enum Reason implements WireName {
        CANCELLED,
        /** Its order is on hold, or is being changed. */
        HELD,
        /** It has to be packed anew. */
        CHANGED,
        /** What is in it may stay, and its papers may not. */
        RELABEL
    }

    /**
     * A person's word that the box is dealt with.
     *
     * @param reason the one that the person acted on
     */
    public record Pulled(@NotNull Reason reason) {}
}
