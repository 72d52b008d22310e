package dev.waybill.orders.imports.layout;

import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.StockLevel;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An item read as a product. What the file leaves blank stays as it is. */
public final class ProductInFile {

    private static final Pattern TOTAL_OR_RULE =
            Pattern.compile("(?i)((grand|sub) ?)?totals?:?|sum:?|[^\\p{L}\\p{N}]+");

    private ProductInFile() {}

    /** A new product needs a name and a weight, unless {@code createAnyway}. */
    public static ProductEdit read(Item item, @Nullable StockLevel known, boolean createAnyway) {
        String sku = item.agreed(Field.SKU, ProductInFile::sku).orElseThrow();
        Optional<String> name = item.agreed(Field.PRODUCT_NAME, ProductInFile::name);
        Optional<Integer> weight = item.agreed(Field.WEIGHT_GRAMS, ProductInFile::weight);
        if (known == null && name.isEmpty() && TOTAL_OR_RULE.matcher(sku).matches()) {
            throw item.rejected(
                    Field.SKU, "invalid", "looks like a total or a note. Remove the row, or give the product a name");
        }
        if (known == null && !createAnyway && (name.isEmpty() || weight.isEmpty())) {
            throw item.rejected(
                    name.isEmpty() ? Field.PRODUCT_NAME : Field.WEIGHT_GRAMS,
                    "unknown_sku",
                    "is needed, because no product has this SKU yet. Fill it in, or import with createProducts");
        }
        return new ProductEdit(
                sku,
                name.orElse(known == null ? sku : known.name()),
                weight.orElse(known == null ? 0 : known.weightGrams()),
                item.agreed(Field.ON_HAND, ProductInFile::count).orElse(null));
    }

    static String sku(String text) {
        Sku.faultIn(text).ifPresent(fault -> {
            throw new IllegalArgumentException(fault);
        });
        return text;
    }

    static int weight(String text) {
        return (int) Values.wholeNumber(text, 0, ProductEdit.MAX_WEIGHT_GRAMS);
    }

    /** An order is not rejected over the length of a name that is only offered for a new product. */
    static String shortenedName(String text) {
        return text.length() > ProductEdit.MAX_NAME_LENGTH
                ? ImportProblem.excerpt(text, ProductEdit.MAX_NAME_LENGTH - 1)
                : text;
    }

    private static String name(String text) {
        if (text.length() > ProductEdit.MAX_NAME_LENGTH) {
            throw new IllegalArgumentException("must have at most " + ProductEdit.MAX_NAME_LENGTH + " characters");
        }
        return text;
    }

    private static ProductEdit.Count count(String text) {
        return new ProductEdit.Count(
                Values.keyword(text).equals("untracked") ? null : Values.wholeNumber(text, 0, StockLevel.MAX_ON_HAND));
    }
}
