package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.store.Product;
import java.util.List;
import java.util.Map;

/** Every product has at least one variant. Each has a unit of weight of its own, which here follows from its id. */
final class VariantFields {

    private static final List<Map.Entry<String, Double>> GRAMS = List.of(
            Map.entry("GRAMS", 1.0),
            Map.entry("KILOGRAMS", 1000.0),
            Map.entry("OUNCES", 28.349523125),
            Map.entry("POUNDS", 453.59237));

    private VariantFields() {}

    static Fields of(Product product) {
        var details = product.details();
        var unit = GRAMS.get((int) (product.id() % GRAMS.size()));
        var weight = Fields.of("unit", unit.getKey())
                .with("value", Math.round(details.weightGrams() / unit.getValue() * 1e4) / 1e4);
        return Fields.node("ProductVariant", product.id())
                .with("title", product.parentId() == 0 ? "Default Title" : details.variant())
                .text("sku", details.sku())
                .text("barcode", details.barcode())
                .with("product", Fields.of("title", details.name()))
                .with(
                        "inventoryItem",
                        Fields.of("requiresShipping", !details.virtual())
                                .with("harmonizedSystemCode", details.customs().hsCode())
                                .with(
                                        "countryCodeOfOrigin",
                                        Schema.country(details.customs().originCountry()))
                                .with("measurement", Fields.of("weight", weight)));
    }
}
