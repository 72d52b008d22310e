package dev.waybill.orders.sale;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sale.Sale.Status;
import dev.waybill.servicekit.commit.DatabaseClock;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Sales as the API shows them, with the entries that are admitted and not yet stored. */
@Component
class SaleViews {

    private final Admission admission;
    private final DatabaseClock clock;

    SaleViews(Admission admission, DatabaseClock clock) {
        this.admission = admission;
        this.clock = clock;
    }

    dev.waybill.contracts.sale.Sale of(Sale sale) {
        return of(sale, clock.now());
    }

    Page<dev.waybill.contracts.sale.Sale> of(Page<Sale> sales) {
        Instant now = clock.now();
        return sales.map(sale -> of(sale, now));
    }

    private dev.waybill.contracts.sale.Sale of(Sale sale, Instant now) {
        Progress progress = admission.progressOf(sale, now);
        SaleTerms terms = sale.terms();
        long remaining = sale.hasEnded(now) ? 0 : Math.max(0, sale.allowance() - progress.taken());
        return new dev.waybill.contracts.sale.Sale(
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
