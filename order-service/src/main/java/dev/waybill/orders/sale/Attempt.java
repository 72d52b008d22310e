package dev.waybill.orders.sale;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An entry on its way to a decision.
 *
 * @param ticket null unless Redis has admitted it
 */
public record Attempt(
        UUID saleId, EntryRequest entry, @Nullable Ticket ticket) {

    public Entries.Key key() {
        return new Entries.Key(saleId, entry.buyerId());
    }
}
