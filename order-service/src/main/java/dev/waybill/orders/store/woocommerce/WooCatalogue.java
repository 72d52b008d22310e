package dev.waybill.orders.store.woocommerce;

import static dev.waybill.orders.store.woocommerce.WooJson.optional;
import static dev.waybill.orders.store.woocommerce.WooJson.text;
import static dev.waybill.orders.store.woocommerce.WooJson.unescaped;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.waybill.orders.store.Listing;
import dev.waybill.orders.store.StoreProduct;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Products and their variations. A variation's id is its parent's, a slash, and its own. */
final class WooCatalogue {

    private static final String FIELDS = "_fields=id,name,type,sku,weight,virtual,global_unique_id,attributes";

    /** A page's variable products cost a call each, and all of a page must succeed together. */
    private static final int MOST_VARIABLE_AT_ONCE = 5;

    private static final Map<String, BigDecimal> GRAMS = Map.of(
            "g", BigDecimal.ONE,
            "kg", new BigDecimal("1000"),
            "oz", new BigDecimal("28.349523125"),
            "lbs", new BigDecimal("453.59237"));

    private final WooApi api;
    private final UnaryOperator<String> standIn;

    WooCatalogue(WooApi api, UnaryOperator<String> standIn) {
        this.api = api;
        this.standIn = standIn;
    }

    Listing<StoreProduct> page(@Nullable String cursor) {
        BigDecimal unit = unitOfWeight();
        Listing<JsonNode> page = api.page("/products?" + FIELDS + "&", cursor, WooCatalogue::fitting, WooApi.PAGE);
        List<StoreProduct> products = new ArrayList<>();
        for (JsonNode product : page.items()) {
            if (isVariable(product)) {
                variationsOf(product).forEach(variation -> products.add(variation(product, variation, unit)));
            } else if (!Set.of("grouped", "external").contains(text(product, "type"))) {
                products.add(simple(product, unit));
            }
        }
        return new Listing<>(products, page.next(), page.at());
    }

    List<StoreProduct> find(Collection<String> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        BigDecimal unit = unitOfWeight();
        Map<String, List<String>> byParent = ids.stream().collect(groupingBy(id -> id.split("/", -1)[0]));
        List<StoreProduct> products = new ArrayList<>();
        for (JsonNode product : api.list("/products?" + only(byParent.keySet()))) {
            String id = WooOrder.idOf(product);
            List<String> sought = byParent.getOrDefault(id, List.of());
            if (sought.contains(id)) {
                products.add(simple(product, unit));
            }
            List<String> variations = sought.stream()
                    .filter(other -> !other.equals(id))
                    .map(other -> other.substring(id.length() + 1))
                    .toList();
            if (!variations.isEmpty()) {
                api.list("/products/" + id + "/variations?" + only(variations))
                        .forEach(variation -> products.add(variation(product, variation, unit)));
            }
        }
        return products;
    }

    private static int fitting(List<JsonNode> products) {
        int variable = 0;
        for (int i = 0; i < products.size(); i++) {
            if (isVariable(products.get(i)) && ++variable == MOST_VARIABLE_AT_ONCE) {
                return i + 1;
            }
        }
        return products.size();
    }

    private List<JsonNode> variationsOf(JsonNode product) {
        return api.all("/products/" + WooJson.id(product) + "/variations?" + FIELDS + "&");
    }

    private BigDecimal unitOfWeight() {
        BigDecimal grams = GRAMS.get(text(api.get("/settings/products/woocommerce_weight_unit"), "value"));
        if (grams == null) {
            throw WooJson.unreadable("unit of weight");
        }
        return grams;
    }

    private static String only(Collection<String> ids) {
        return FIELDS + "&per_page=" + WooApi.PAGE + "&include=" + String.join(",", ids);
    }

    private static boolean isVariable(JsonNode product) {
        return text(product, "type").startsWith("variable");
    }

    private StoreProduct simple(JsonNode product, BigDecimal unit) {
        String id = WooOrder.idOf(product);
        return new StoreProduct(
                id,
                requireNonNullElse(optional(product, "sku"), standIn.apply(id)),
                unescaped(product, "name"),
                grams(product, unit),
                optional(product, "global_unique_id"),
                !product.path("virtual").booleanValue(false));
    }

    /** One without a SKU of its own shows its parent's, which would make all sizes one product. */
    private StoreProduct variation(JsonNode parent, JsonNode variation, BigDecimal unit) {
        StoreProduct own = simple(variation, unit);
        String options = variation
                .path("attributes")
                .valueStream()
                .map(attribute -> unescaped(attribute, "option"))
                .filter(option -> !option.isEmpty())
                .collect(joining(", "));
        return new StoreProduct(
                WooJson.id(parent) + "/" + own.id(),
                own.sku().equals(text(parent, "sku")) ? standIn.apply(own.id()) : own.sku(),
                unescaped(parent, "name") + (options.isEmpty() ? "" : " - " + options),
                own.weightGrams() == 0 ? grams(parent, unit) : own.weightGrams(),
                own.barcode(),
                own.ships());
    }

    private static int grams(JsonNode product, BigDecimal unit) {
        return WooJson.decimalIfAny(product, "weight")
                .orElse(BigDecimal.ZERO)
                .multiply(unit)
                .max(BigDecimal.ZERO)
                .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                .setScale(0, RoundingMode.HALF_UP)
                .intValue();
    }
}
