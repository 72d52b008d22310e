package dev.waybill.orders.sale;

import dev.waybill.contracts.WireName;
import io.swagger.v3.oas.annotations.media.Schema;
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
@Schema(name = "Sale")
record SaleView(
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
        @Nullable StreamFigures stream) {

    enum Status implements WireName {
        SCHEDULED,
        OPEN,
        SOLD_OUT,
        ENDED
    }

    static SaleView of(Sale sale, Progress progress, Instant now) {
        SaleTerms terms = sale.terms();
        long remaining = sale.hasEnded(now) ? 0 : Math.max(0, sale.allowance() - progress.taken());
        return new SaleView(
                terms.id(),
                terms.sku(),
                terms.quantity(),
                terms.unitPrice(),
                terms.currency(),
                terms.perBuyerLimit(),
                terms.startsAt(),
                sale.endsAt(),
                terms.holdSeconds(),
                terms.createdAt(),
                statusOf(sale, remaining, now),
                remaining,
                sale.tally().sold(),
                sale.isClosed() ? sale.unsold() : 0,
                sale.tally().ordered() + progress.waiting(),
                sale.tally().ordered(),
                sale.tally().cancelledOrders(),
                sale.tally().rejected(),
                sale.closedAt(),
                progress.degraded(),
                progress.stream());
    }

    private static Status statusOf(Sale sale, long remaining, Instant now) {
        if (sale.hasEnded(now)) {
            return Status.ENDED;
        }
        if (now.isBefore(sale.terms().startsAt())) {
            return Status.SCHEDULED;
        }
        return remaining == 0 ? Status.SOLD_OUT : Status.OPEN;
    }
}
