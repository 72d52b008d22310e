package dev.waybill.orders.store.connection;

import dev.waybill.orders.store.StoreOrder;
import java.time.Instant;

/** Leaves alone the orders that were made before a time. One that is paid only after that choice is taken all the same. */
public record Cutoff(Instant since, Instant chosenAt) {

    public static final Cutoff NONE = new Cutoff(Instant.MIN, Instant.EPOCH);

    public boolean leavesOut(StoreOrder order) {
        return order.createdAt().isBefore(since)
                && (order.paidAt() == null || !order.paidAt().isAfter(chosenAt));
    }
}
