package dev.waybill.orders.order;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.orders.product.StockMove;

/** A line, and where its units were reserved. It gives back only that, whatever became of the product since. */
public record ReservedLine(String sku, String name, int quantity, String unitPrice, int weightGrams, Source source) {

    public enum Source implements WireName {
        /** Nothing was reserved, so a return restocks nothing. Only orders that release 1 closed have it. */
        NONE,
        STOCK,
        /** A sale had reserved them from stock before. */
        SALE
    }

    OrderLine toContract() {
        return new OrderLine(sku, name, quantity, unitPrice, weightGrams);
    }

    /**
     * How the stock changes when the order goes from one status to another. It is the difference between two
     * positions, so each unit moves once, whichever steps in between were never seen.
     */
    StockMove moveBetween(OrderStatus from, OrderStatus to) {
        return new StockMove(sku, away(from) - away(to), reserved(to) - reserved(from));
    }

    private long reserved(OrderStatus status) {
        return switch (status) {
            case ON_HOLD, ACCEPTED, CANCEL_PENDING -> counted();
            case SHIPPED, DELIVERED, RETURNED, CANCELLED -> 0;
        };
    }

    private long away(OrderStatus status) {
        return switch (status) {
            case SHIPPED, DELIVERED -> counted();
            case ON_HOLD, ACCEPTED, CANCEL_PENDING, RETURNED, CANCELLED -> 0;
        };
    }

    private long counted() {
        return source == Source.NONE ? 0 : quantity;
    }
}
