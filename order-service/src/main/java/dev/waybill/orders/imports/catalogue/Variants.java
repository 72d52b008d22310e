package dev.waybill.orders.imports.catalogue;

import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Layout;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.layout.Weight;
import dev.waybill.orders.imports.table.Table;
import dev.waybill.orders.imports.table.TableFile;
import dev.waybill.orders.product.StandInSku;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * In a store's product export a variant leaves out what its parent says, and the parent may stand anywhere. So a first
 * pass notes the parents, and the second makes each row stand alone, with a SKU.
 */
public final class Variants {

    private static final long MAX_BYTES = 48L << 20;
    private static final int BYTES_OF_A_PARENT = 200;

    private final Header header;
    private final boolean ofShopify;
    private final List<Field> inherited;
    private final Map<String, List<String>> parents = new HashMap<>();
    private long bytes;

    private Variants(Header header) {
        this.header = header;
        this.ofShopify = header.layout() == Layout.SHOPIFY_PRODUCTS;
        this.inherited = ofShopify
                ? List.of(Field.PRODUCT_NAME)
                : Stream.of(Weight.values())
                        .map(Weight::field)
                        .filter(header::has)
                        .toList();
    }

    /** The file's rows, as they are to be imported. */
    public static Table completedIn(TableFile file) throws IOException {
        Table table = file.fromTheTop();
        Layout layout = table.header().layout();
        if (!layout.ofProducts() || !layout.ofAStore()) {
            return table;
        }
        var variants = new Variants(table.header());
        for (Row row = table.next(); row != null; row = table.next()) {
            variants.noteIfParent(row);
        }
        return file.fromTheTop().through(variants::complete);
    }

    private void noteIfParent(Row row) {
        boolean isParent = ofShopify
                ? header.gives(row, Field.PRODUCT_NAME)
                : ExportedProduct.hasVariations(ExportedProduct.types(header.text(row, Field.PRODUCT_TYPE)));
        if (!isParent) {
            return;
        }
        List<String> cells =
                inherited.stream().map(field -> header.cell(row, field)).toList();
        List<String> names = ofShopify
                ? List.of(parentOf(row))
                : List.of(header.key(row), "id:" + header.text(row, Field.PRODUCT_ID));
        for (String name : names) {
            if (!name.isEmpty() && parents.putIfAbsent(name, cells) == null) {
                bytes += BYTES_OF_A_PARENT
                        + 2L * (name.length() + String.join("", cells).length());
            }
        }
        if (bytes > MAX_BYTES) {
            throw Unimportable.file(
                    row.number(),
                    null,
                    "too_many_rows",
                    "The file has too many products to be read at once. Split it above row " + row.number() + ".");
        }
    }

    /** Empty for a row that only adds a picture to a product. */
    private Optional<Row> complete(Row given) {
        if (ofShopify
                && header.columns().keySet().stream()
                        .noneMatch(field -> field != Field.PARENT && header.gives(given, field))) {
            return Optional.empty();
        }
        Row row = given;
        List<String> parent = parents.getOrDefault(parentOf(row), List.of());
        for (int i = 0; i < parent.size(); i++) {
            row = header.filled(row, inherited.get(i), parent.get(i));
        }
        return Optional.of(
                header.gives(row, Field.SKU)
                        ? row
                        : header.filled(row, Field.SKU, SpreadsheetText.write(standIn(row))));
    }

    /** Shopify's handles have no case, and WooCommerce's SKUs do. */
    private String parentOf(Row row) {
        String name = header.text(row, Field.PARENT);
        return ofShopify ? name.toLowerCase(Locale.ROOT) : name;
    }

    /** Blank if the row gives nothing to name it by, as a row of totals does. */
    private String standIn(Row row) {
        String given = header.text(row, ofShopify ? Field.PRODUCT_NAME : Field.PRODUCT_ID);
        boolean isAProduct =
                ofShopify ? header.gives(row, Field.PARENT) : given.chars().allMatch(Character::isDigit);
        if (given.isEmpty() || !isAProduct) {
            return "";
        }
        return ofShopify
                ? StandInSku.forShopify(ExportedProduct.shopifyName(given, field -> header.text(row, field)))
                : StandInSku.forWooCommerce(given);
    }
}
