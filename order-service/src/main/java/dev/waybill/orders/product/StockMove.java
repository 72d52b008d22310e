package dev.waybill.orders.product;

/**
 * How much one product's counts change. Any amount may be negative.
 *
 * @param fact whether it has happened already, so that it counts even where it leaves more reserved than is on hand
 */
public record StockMove(
        String sku, long onHand, long reserved, long backordered, long printed, long packed, boolean fact) {

    public static StockMove reserving(String sku, long units) {
        return new StockMove(sku, 0, units, 0, 0, 0, false);
    }

    public boolean movesAnything() {
        return onHand != 0 || reserved != 0 || backordered != 0 || printed != 0 || packed != 0;
    }

    /** For units that pass to another holder. */
    public StockMove stillReserved() {
        return new StockMove(sku, onHand, 0, backordered, printed, packed, fact);
    }

    StockMove plus(StockMove other) {
        return new StockMove(
                sku,
                onHand + other.onHand,
                reserved + other.reserved,
                backordered + other.backordered,
                printed + other.printed,
                packed + other.packed,
                fact || other.fact);
    }
}
