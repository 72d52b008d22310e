package dev.waybill.orders.imports.layout;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A file's header, as one layout reads it.
 *
 * @param columns those that the layout knows; a {@link Row} holds its cells in this order
 * @param width up to the last column that has a name
 * @param ignored the names of the other columns
 * @param repeated names that the layout knows and that occur more than once
 */
public record Header(
        Layout layout, Map<Field, Column> columns, int width, List<String> ignored, List<String> repeated) {

    private static final Pattern NOT_PART_OF_A_NAME = Pattern.compile("[\\s\\p{Z}_-]");
    private static final int MAX_IGNORED_NAMED = 50;

    /**
     * A column that is read.
     *
     * @param title as the file spells it
     * @param inFile its place in the file
     * @param inRow its place among a {@link Row}'s cells
     */
    public record Column(String title, int inFile, int inRow) {}

    /** Reads the cells as the layout that knows most of them. */
    public static Header of(List<String> cells) {
        List<String> titles = cells.stream().map(SpreadsheetText::read).toList();
        List<String> names = titles.stream().map(Header::fold).toList();
        Header products = as(Layout.PRODUCTS, titles, names);
        Header orders = as(Layout.ORDERS, titles, names);
        // A list of products may have prices too, and so share more columns with orders.
        if (products.has(Field.ON_HAND) && !orders.has(Field.STREET1) && !orders.has(Field.CITY)) {
            return products;
        }
        return products.orBetter(orders).orBetter(as(Layout.SHOPIFY, titles, names));
    }

    private static Header as(Layout layout, List<String> titles, List<String> names) {
        Map<Field, Column> columns = new EnumMap<>(Field.class);
        List<String> repeated = new ArrayList<>();
        List<String> others = new ArrayList<>(titles);
        for (Layout.Wanted wanted : layout.columns()) {
            wanted.names().stream()
                    .map(Header::fold)
                    .filter(names::contains)
                    .findFirst()
                    .ifPresent(name -> {
                        int place = names.indexOf(name);
                        String title = ImportProblem.excerpt(titles.get(place));
                        columns.put(wanted.field(), new Column(title, place, columns.size()));
                        others.set(place, "");
                        if (names.lastIndexOf(name) != place) {
                            repeated.add(title);
                        }
                    });
        }
        int width = titles.size();
        while (width > 0 && titles.get(width - 1).isEmpty()) {
            width--;
        }
        List<String> ignored = others.stream()
                .filter(title -> layout != Layout.SHOPIFY && !title.isEmpty())
                .map(ImportProblem::excerpt)
                .toList();
        return new Header(layout, columns, width, ignored, repeated);
    }

    private static String fold(String title) {
        return NOT_PART_OF_A_NAME.matcher(title).replaceAll("").toLowerCase(Locale.ROOT);
    }

    Header orBetter(Header other) {
        return other.columns.size() > columns.size() ? other : this;
    }

    public boolean has(Field field) {
        return columns.containsKey(field);
    }

    /** As many of the ignored columns as are worth showing. */
    public List<String> firstIgnored() {
        return ignored.stream().limit(MAX_IGNORED_NAMED).toList();
    }

    /** The required columns that it lacks. */
    public List<String> missing() {
        return layout.columns().stream()
                .filter(wanted -> wanted.required() && !has(wanted.field()))
                .map(wanted -> wanted.names().get(0))
                .toList();
    }

    /** The column's name in the file, or the one that it would have. */
    public String title(Field field) {
        Column column = columns.get(field);
        if (column != null) {
            return column.title();
        }
        return layout.columns().stream()
                .filter(wanted -> wanted.field() == field)
                .map(wanted -> wanted.names().get(0))
                .findFirst()
                .orElse(field.wireName());
    }

    /** The cell as the file has it; empty if there is no such column. */
    public String cell(Row row, Field field) {
        Column column = columns.get(field);
        return column == null ? "" : row.cells().get(column.inRow());
    }

    /** Whether the row has anything to see in that column. */
    boolean gives(Row row, Field field) {
        return !SpreadsheetText.read(cell(row, field)).isEmpty();
    }

    /** The row's reference or SKU. */
    public String key(Row row) {
        return SpreadsheetText.read(cell(row, layout.key()));
    }
}
