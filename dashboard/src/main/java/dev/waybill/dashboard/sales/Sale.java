package dev.waybill.dashboard.sales;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A flash sale. {@code remaining}, {@code sold} and {@code returnedToStock} count units, and the other four buyers.
 *
 * @param degraded whether entries are being turned away because Redis is away, or is being filled again
 */
record Sale(
        UUID id,
        String sku,
        long quantity,
        String unitPrice,
        String currency,
        int perBuyerLimit,
        Instant startsAt,
        Instant endsAt,
        @Nullable Long holdSeconds,
        String status,
        long remaining,
        long sold,
        long returnedToStock,
        long admitted,
        long ordered,
        long cancelled,
        long rejected,
        @Nullable Instant closedAt,
        boolean degraded) {

    record Entry(
            String buyerId,
            String status,
            long position,
            int quantity,
            Instant admittedAt,
            @Nullable UUID orderId,
            @Nullable String orderStatus,
            @Nullable String reason) {}

    /** A buyer whose order is cancelled has won nothing. */
    public long winners() {
        return admitted - cancelled;
    }

    public long withAnOrder() {
        return ordered - cancelled;
    }

    public boolean over() {
        return status.equals("ended");
    }
}
