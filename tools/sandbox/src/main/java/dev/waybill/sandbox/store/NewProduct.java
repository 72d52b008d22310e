package dev.waybill.sandbox.store;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * Something to sell. Only the name is required.
 *
 * @param sku empty for a product without one
 * @param variant makes it a variant of the product with this name
 * @param parentSku of that product, which WooCommerce shows for each variation that has none
 * @param virtual whether it needs no shipping
 */
public record NewProduct(
        String sku,
        String name,
        BigDecimal price,
        int weightGrams,
        String barcode,
        String variant,
        String parentSku,
        boolean virtual,
        Customs customs) {

    /** Only Shopify keeps these. */
    public record Customs(@Nullable String hsCode, @Nullable String originCountry) {}

    public NewProduct {
        if (requireNonNullElse(name, "").isBlank()) {
            throw new IllegalArgumentException("A product needs a name.");
        }
        sku = requireNonNullElse(sku, "");
        price = requireNonNullElse(price, BigDecimal.TEN).setScale(2, RoundingMode.HALF_UP);
        barcode = requireNonNullElse(barcode, "");
        variant = requireNonNullElse(variant, "");
        parentSku = requireNonNullElse(parentSku, "");
        customs = requireNonNullElse(customs, new Customs(null, null));
    }

    public static NewProduct of(String sku, String name, String price, int weightGrams) {
        return new NewProduct(
                sku, name, new BigDecimal(price), weightGrams, "", "", "", false, new Customs(null, null));
    }

    public NewProduct barcode(String barcode) {
        return new NewProduct(sku, name, price, weightGrams, barcode, variant, parentSku, virtual, customs);
    }

    public NewProduct variant(String variant) {
        return new NewProduct(sku, name, price, weightGrams, barcode, variant, parentSku, virtual, customs);
    }

    public NewProduct parentSku(String parentSku) {
        return new NewProduct(sku, name, price, weightGrams, barcode, variant, parentSku, virtual, customs);
    }

    public NewProduct asVirtual() {
        return new NewProduct(sku, name, price, weightGrams, barcode, variant, parentSku, true, customs);
    }

    public NewProduct customs(String hsCode, String originCountry) {
        return new NewProduct(
                sku,
                name,
                price,
                weightGrams,
                barcode,
                variant,
                parentSku,
                virtual,
                new Customs(hsCode, originCountry));
    }
}
