package dev.waybill.orders.sale;

import dev.waybill.orders.intake.OrderRequest;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a sale offers. It never changes.
 *
 * @param holdSeconds how long a winner's order waits on hold for the shop to release it; null: it does not wait
 */
public record SaleTerms(
        UUID id,
        String sku,
        int quantity,
        String unitPrice,
        String currency,
        int perBuyerLimit,
        @Nullable Integer holdSeconds,
        Instant startsAt,
        Instant createdAt) {

    public OrderRequest orderFor(EntryRequest entry, Instant now) {
        var line = new OrderRequest.Line(sku, entry.quantity(), unitPrice);
        Instant holdUntil = holdSeconds == null ? null : now.plusSeconds(holdSeconds);
        return new OrderRequest(
                null, entry.customer(), entry.shipTo(), currency, List.of(line), false, null, holdUntil, false);
    }
}
