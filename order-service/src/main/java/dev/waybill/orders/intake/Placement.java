package dev.waybill.orders.intake;

import dev.waybill.contracts.OrderSource;
import dev.waybill.servicekit.idempotency.IdempotencyKey;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One order to place.
 *
 * @param placedBy shown on the timeline
 * @param saleId the sale that has already set the units aside; without one they are reserved from stock
 * @param source if an order has this store and id already, that order is the answer, whatever it holds
 */
public record Placement(
        CheckedOrder order,
        String placedBy,
        @Nullable IdempotencyKey key,
        @Nullable UUID saleId,
        @Nullable String traceparent,
        @Nullable OrderSource source) {

    private static final int BYTES_OF_AN_ORDER = 1000;
    private static final int BYTES_OF_A_LINE = 200;

    public static Placement of(CheckedOrder order, String placedBy) {
        return new Placement(order, placedBy, null, null, null, null);
    }

    public static Placement fromSale(CheckedOrder order, UUID saleId) {
        return new Placement(order, "sale " + saleId, null, saleId, null, null);
    }

    public static Placement fromStore(CheckedOrder order, String placedBy, OrderSource source) {
        return new Placement(order, placedBy, null, null, null, source);
    }

    /** Roughly, as the order will be stored, with its products' names. */
    int bytes() {
        return BYTES_OF_AN_ORDER
                + BYTES_OF_A_LINE * request().lines().size()
                + request().particulars().length();
    }

    OrderRequest request() {
        return order.request();
    }
}
