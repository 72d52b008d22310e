package dev.waybill.orders.store.shopify;

import static dev.waybill.orders.store.shopify.ShopifyJson.optional;
import static dev.waybill.orders.store.shopify.ShopifyJson.text;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.product.StandInSku;
import dev.waybill.orders.store.StoreProduct;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Reads a variant, which is what Shopify sells even of a product without options. */
final class ShopifyProduct {

    private static final Map<String, Double> GRAMS =
            Map.of("GRAMS", 1.0, "KILOGRAMS", 1000.0, "OUNCES", 28.349523125, "POUNDS", 453.59237);

    private ShopifyProduct() {}

    static StoreProduct read(JsonNode variant) {
        JsonNode item = ShopifyJson.object(variant, "inventoryItem");
        String name = StandInSku.shopifyName(text(variant.path("product"), "title"), optional(variant, "title"));
        return new StoreProduct(
                ShopifyJson.idOf(variant),
                requireNonNullElse(optional(variant, "sku"), StandInSku.forShopify(name)),
                name,
                gramsOf(item.at("/measurement/weight")),
                optional(variant, "barcode"),
                ShopifyJson.flag(item, "requiresShipping"),
                optional(item, "harmonizedSystemCode"),
                optional(item, "countryCodeOfOrigin"));
    }

    /** Whatever weighs anything weighs a gram, since 0 stands for not known. */
    private static int gramsOf(JsonNode weight) {
        double grams = weight.path("value").asDouble(0) * GRAMS.getOrDefault(text(weight, "unit"), 0.0);
        return grams > 0 ? (int) Math.max(1, Math.min(Math.round(grams), Integer.MAX_VALUE)) : 0;
    }
}
