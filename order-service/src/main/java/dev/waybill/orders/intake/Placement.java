package dev.waybill.orders.intake;

import dev.waybill.servicekit.idempotency.IdempotencyKey;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One order to place.
 *
 * @param placedBy shown on the timeline
 * @param saleId the sale that has already set the units aside; without one they are reserved from stock
 */
public record Placement(
        CheckedOrder order,
        String placedBy,
        @Nullable IdempotencyKey key,
        @Nullable UUID saleId,
        @Nullable String traceparent) {

    private static final int BYTES_OF_AN_ORDER = 1000;
    private static final int BYTES_OF_A_LINE = 200;

    public static Placement of(CheckedOrder order, String placedBy) {
        return new Placement(order, placedBy, null, null, null);
    }

    public static Placement fromSale(CheckedOrder order, UUID saleId) {
        return new Placement(order, "sale " + saleId, null, saleId, null);
    }

    /** Roughly, as the order will be stored, with its products' names. */
    int bytes() {
        return BYTES_OF_AN_ORDER + BYTES_OF_A_LINE * request().lines().size();
    }

    OrderRequest request() {
        return order.request();
    }
}
