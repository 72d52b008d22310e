package dev.waybill.contracts.sale;

import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A sale and its counts.
 *
 * @param remaining units that can still be won
 * @param sold units in orders that are not cancelled
 * @param admitted buyers who have won, with or without an order yet
 * @param ordered buyers who have an order
 * @param cancelled those of them whose order is cancelled
 * @param rejected buyers who were admitted and then refused, after Redis lost data
 * @param closedAt when its unsold units went back to stock
 * @param degraded whether Redis is away or being filled again, so that entries get 503
 */
public record Sale(
        UUID id,
        String sku,
        int quantity,
        String unitPrice,
        String currency,
        int perBuyerLimit,
        Instant startsAt,
        Instant endsAt,
        @Nullable Integer holdSeconds,
        Instant createdAt,
        Status status,
        long remaining,
        int sold,
        int returnedToStock,
        long admitted,
        long ordered,
        long cancelled,
        long rejected,
        @Nullable Instant closedAt,
        boolean degraded,
        @Nullable SaleStream stream) {

    public enum Status implements WireName {
        SCHEDULED,
        OPEN,
        SOLD_OUT,
        ENDED
    }

    /** A buyer whose order is cancelled has won nothing. */
    public long winners() {
        return admitted - cancelled;
    }

    public long withAnOrder() {
        return ordered - cancelled;
    }

    public boolean over() {
        return status == Status.ENDED;
    }
}
