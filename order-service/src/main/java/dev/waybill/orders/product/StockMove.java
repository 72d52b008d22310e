package dev.waybill.orders.product;

/** How much one product's counts change. Either amount may be negative. */
public record StockMove(String sku, long onHand, long reserved) {

    StockMove plus(StockMove other) {
        return new StockMove(sku, onHand + other.onHand, reserved + other.reserved);
    }
}
