package dev.waybill.orders.order;

import dev.waybill.contracts.Customer;
import dev.waybill.contracts.OrderSource;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who ordered, and on which terms. Only an erasure changes it.
 *
 * @param fingerprint of the request; kept with a reference, to tell its repeat from a conflict
 * @param waitForStock whether missing units are waited for, instead of refused
 */
public record OrderTerms(
        UUID id,
        @Nullable String reference,
        @Nullable String fingerprint,
        Customer customer,
        String currency,
        boolean express,
        boolean waitForStock,
        @Nullable Instant shipAfter,
        @Nullable Instant holdUntil,
        @Nullable UUID saleId,
        String placedBy,
        Instant createdAt,
        @Nullable String traceparent,
        @Nullable Instant erasedAt,
        Particulars particulars,
        @Nullable OrderSource source) {

    OrderTerms erased(Instant now) {
        return new OrderTerms(
                id,
                reference,
                fingerprint,
                Customer.ERASED,
                currency,
                express,
                waitForStock,
                shipAfter,
                holdUntil,
                saleId,
                placedBy,
                createdAt,
                null,
                now,
                particulars.erased(),
                source);
    }
}
