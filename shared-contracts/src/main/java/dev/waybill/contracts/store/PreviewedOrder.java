package dev.waybill.contracts.store;

import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An open order of a store, and what a start would do with it.
 *
 * @param id in the store
 * @param url its page in the store
 * @param createdAt null if it could not be read
 * @param lines what would ship
 * @param reason why it would not be taken, or what to know about taking it
 * @param orderId the order here, if there is one already
 */
public record PreviewedOrder(
        String id,
        String number,
        String url,
        @Nullable Instant createdAt,
        @Nullable String recipient,
        List<ParcelLine> lines,
        @Nullable String shippingMethod,
        Action action,
        @Nullable String reason,
        @Nullable UUID orderId) {

    public enum Action implements WireName {
        TAKE,
        /** It is here already, perhaps from a file, and will follow the store. */
        FOLLOW,
        LEAVE,
        /** It would be listed as a problem. */
        PROBLEM
    }
}
