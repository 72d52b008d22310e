package dev.waybill.orders.store;

import org.jspecify.annotations.Nullable;

/**
 * Something that a store sells: a simple product, or one variant.
 *
 * @param sku for a product without one, as {@code Sku} names it
 * @param weightGrams 0 if the store does not say
 * @param ships false for a download, a service or a gift card
 */
public record StoreProduct(
        String id,
        String sku,
        String name,
        int weightGrams,
        @Nullable String barcode,
        boolean ships,
        @Nullable String hsCode,
        @Nullable String originCountry) {

    /** From a store that keeps nothing for customs. */
    public StoreProduct(String id, String sku, String name, int weightGrams, @Nullable String barcode, boolean ships) {
        this(id, sku, name, weightGrams, barcode, ships, null, null);
    }
}
