package dev.waybill.orders.product;

import org.jspecify.annotations.Nullable;

/**
 * A product as it should be from now on.
 *
 * @param count null leaves the stock as it is, and a new product untracked
 * @param codes those that change
 */
public record ProductEdit(
        String sku, String name, int weightGrams, @Nullable Count count, ProductCodes codes) {

    public static final int MAX_NAME_LENGTH = 200;
    public static final int MAX_WEIGHT_GRAMS = 10_000_000;

    /** A count of null stops tracking. */
    public record Count(@Nullable Long onHand) {}

    /** It leaves the codes as they are. */
    public ProductEdit(String sku, String name, int weightGrams, @Nullable Count count) {
        this(sku, name, weightGrams, count, ProductCodes.NONE);
    }

    /** Throws {@link ImpossibleCount}. */
    StockLevel applyTo(StockLevel before) {
        StockLevel described =
                before.described(name, weightGrams, before.codes().editedBy(codes));
        return count == null ? described : described.counted(count.onHand());
    }

    /** The product, if there was none before. */
    public StockLevel asNew() {
        return new StockLevel(
                sku,
                name,
                weightGrams,
                count == null ? null : count.onHand(),
                0,
                0,
                0,
                0,
                ProductCodes.NONE.editedBy(codes));
    }
}
