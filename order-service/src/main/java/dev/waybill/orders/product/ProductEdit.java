package dev.waybill.orders.product;

import org.jspecify.annotations.Nullable;

/**
 * A product as it should be from now on.
 *
 * @param count null leaves the stock as it is, and a new product untracked
 */
public record ProductEdit(
        String sku, String name, int weightGrams, @Nullable Count count) {

    /** A count of null stops tracking. */
    public record Count(@Nullable Long onHand) {}
}
