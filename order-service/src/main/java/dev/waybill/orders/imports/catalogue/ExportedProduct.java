package dev.waybill.orders.imports.catalogue;

import static java.util.stream.Collectors.joining;

import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Layout;
import dev.waybill.orders.imports.layout.Values;
import dev.waybill.orders.imports.layout.Weight;
import dev.waybill.orders.product.ProductCodes;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.StandInSku;
import dev.waybill.orders.product.StockLevel;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.web.util.HtmlUtils;

/** A row of a store's product export, once {@link Variants} has completed it. */
final class ExportedProduct {

    private static final Pattern BELOW_ZERO = Pattern.compile("-[0-9].*");

    private ExportedProduct() {}

    static Described read(Item item) {
        boolean ofShopify = item.header().layout() == Layout.SHOPIFY_PRODUCTS;
        requireShipped(item);
        Optional<String> name = item.agreed(Field.PRODUCT_NAME)
                .map(title -> ofShopify
                        ? shopifyName(title, field -> item.agreed(field).orElse(""))
                        : HtmlUtils.htmlUnescape(title));
        // Shopify keeps a count, which means nothing, also for what it does not track.
        boolean counted = !item.header().has(Field.STOCK_TRACKER)
                || item.agreed(Field.STOCK_TRACKER).isPresent();
        return new Described(
                name.map(Excerpt::ofAProductName).orElse(null),
                // A store says 0 where nobody has entered a weight.
                Weight.of(item).filter(grams -> grams > 0).orElse(null),
                counted ? count(item).orElse(null) : null,
                new ProductCodes(null, null, item.agreed(Field.BARCODE).orElse(null)).withoutFaults());
    }

    static String shopifyName(String title, Function<Field, String> cells) {
        return StandInSku.shopifyName(
                title,
                Stream.of(Field.OPTION1, Field.OPTION2, Field.OPTION3)
                        .map(cells)
                        .filter(option -> !option.isEmpty())
                        .collect(joining(" / ")));
    }

    /** WooCommerce's, from a cell such as "variation, virtual". */
    static List<String> types(String cell) {
        return Stream.of(cell.split(",", -1))
                .map(type -> Values.keyword(type.strip()))
                .toList();
    }

    static boolean hasVariations(List<String> types) {
        return types.stream().anyMatch(type -> type.startsWith("variable"));
    }

    private static void requireShipped(Item item) {
        List<String> types =
                item.agreed(Field.PRODUCT_TYPE, ExportedProduct::types).orElse(List.of());
        if (hasVariations(types) || types.contains("grouped")) {
            throw item.skipped(
                    Field.PRODUCT_TYPE,
                    "not_sold_itself",
                    "It stands for other products, which have rows of their own.");
        }
        if (types.contains("virtual") || types.contains("external")) {
            throw item.skipped(Field.PRODUCT_TYPE, "nothing_to_ship", "The product is not shipped.");
        }
        if (!item.agreed(Field.REQUIRES_SHIPPING, Values::yesOrNo).orElse(true)) {
            throw item.skipped(Field.REQUIRES_SHIPPING, "nothing_to_ship", "The product is not shipped.");
        }
    }

    /** A variation whose stock is "parent" shares a count, which no one product here can have. An oversold store is below 0. */
    private static Optional<ProductEdit.Count> count(Item item) {
        if (item.agreed(Field.ON_HAND, Values::keyword).equals(Optional.of("parent"))) {
            return Optional.empty();
        }
        return item.agreed(
                Field.ON_HAND,
                text -> new ProductEdit.Count(
                        BELOW_ZERO.matcher(text).matches() ? 0 : Values.wholeNumber(text, 0, StockLevel.MAX_ON_HAND)));
    }
}
