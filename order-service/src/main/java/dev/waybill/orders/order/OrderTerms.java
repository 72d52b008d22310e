package dev.waybill.orders.order;

import dev.waybill.contracts.Customer;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What was ordered. Only an erasure changes it.
 *
 * @param fingerprint of the request; kept with a reference, to tell its repeat from a conflict
 */
public record OrderTerms(
        UUID id,
        @Nullable String reference,
        @Nullable String fingerprint,
        Customer customer,
        String currency,
        List<ReservedLine> lines,
        String total,
        boolean express,
        @Nullable Instant shipAfter,
        @Nullable Instant holdUntil,
        @Nullable UUID saleId,
        String placedBy,
        Instant createdAt,
        @Nullable String traceparent,
        @Nullable Instant erasedAt) {

    OrderTerms erased(Instant now) {
        return new OrderTerms(
                id,
                reference,
                fingerprint,
                Customer.ERASED,
                currency,
                lines,
                total,
                express,
                shipAfter,
                holdUntil,
                saleId,
                placedBy,
                createdAt,
                null,
                now);
    }
}
