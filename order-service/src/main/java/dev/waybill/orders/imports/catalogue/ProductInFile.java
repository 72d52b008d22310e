package dev.waybill.orders.imports.catalogue;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Values;
import dev.waybill.orders.imports.layout.Weight;
import dev.waybill.orders.product.ProductCodes;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.StockLevel;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An item read as a product. What the file leaves blank stays as it is. */
public final class ProductInFile {

    private static final Pattern TOTAL_OR_RULE =
            Pattern.compile("(?i)((grand|sub) ?)?totals?:?|sum:?|[^\\p{L}\\p{N}]+");

    private ProductInFile() {}

    /** A new product needs a name and a weight, unless {@code createAnyway} or a store lists it. */
    public static ProductEdit read(Item item, @Nullable StockLevel known, boolean createAnyway) {
        boolean ofAStore = item.header().layout().ofAStore();
        Described product = ofAStore ? ExportedProduct.read(item) : described(item);
        String sku = item.agreed(Field.SKU, ProductInFile::sku).orElseThrow();
        if (known == null
                && product.name() == null
                && TOTAL_OR_RULE.matcher(sku).matches()) {
            throw item.rejected(
                    Field.SKU, "invalid", "looks like a total or a note. Remove the row, or give the product a name");
        }
        if (known == null && !createAnyway && (product.name() == null || (product.grams() == null && !ofAStore))) {
            throw item.rejected(
                    product.name() == null ? Field.PRODUCT_NAME : Field.WEIGHT_GRAMS,
                    "unknown_sku",
                    "is needed, because no product has this SKU yet. Fill it in, or import with createProducts");
        }
        return new ProductEdit(
                sku,
                requireNonNullElse(product.name(), known == null ? sku : known.name()),
                requireNonNullElse(product.grams(), known == null ? 0 : known.weightGrams()),
                product.count(),
                product.codes());
    }

    private static Described described(Item item) {
        var codes = new ProductCodes(
                item.agreed(Field.HS_CODE).orElse(null),
                item.agreed(Field.ORIGIN_COUNTRY, Values::country).orElse(null),
                item.agreed(Field.BARCODE).orElse(null));
        codes.faults().forEach((code, fault) -> {
            throw item.rejected(code.equals("hsCode") ? Field.HS_CODE : Field.BARCODE, "invalid", fault);
        });
        return new Described(
                item.agreed(Field.PRODUCT_NAME, ProductInFile::name).orElse(null),
                Weight.of(item).orElse(null),
                item.agreed(Field.ON_HAND, ProductInFile::count).orElse(null),
                codes);
    }

    private static String sku(String text) {
        Sku.faultIn(text).ifPresent(fault -> {
            throw new IllegalArgumentException(fault);
        });
        return text;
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
