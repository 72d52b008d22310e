package dev.waybill.orders.sale;

import dev.waybill.contracts.sale.SaleStream;
import org.jspecify.annotations.Nullable;

/**
 * How far a sale has got, counting the entries that are admitted and not yet in PostgreSQL.
 *
 * @param waiting the number of those entries
 * @param taken the units that were ever won
 * @param degraded whether the sale should be in Redis and cannot be reached there
 */
public record Progress(
        long waiting,
        long taken,
        boolean degraded,
        @Nullable SaleStream stream) {

    public static Progress storedIn(Sale sale, boolean degraded) {
        return new Progress(0, sale.tally().taken(), degraded, null);
    }
}
