package dev.waybill.orders.product;

import org.jspecify.annotations.Nullable;

/**
 * A product as it should be from now on.
 *
 * @param count null leaves the stock as it is, and a new product untracked
 */
public record ProductEdit(
        String sku, String name, int weightGrams, @Nullable Count count) {

    public static final int MAX_NAME_LENGTH = 200;
    public static final int MAX_WEIGHT_GRAMS = 10_000_000;

    /** A count of null stops tracking. */
    public record Count(@Nullable Long onHand) {}

    /** Refuses a count below what is reserved. */
    public StockLevel applyTo(StockLevel before) {
        StockLevel described = before.described(name, weightGrams);
        return count == null ? described : described.counted(count.onHand());
    }

    /** The product, if there was none before. */
    public StockLevel asNew() {
        return new StockLevel(sku, name, weightGrams, count == null ? null : count.onHand(), 0, 0, 0, 0);
    }
}
