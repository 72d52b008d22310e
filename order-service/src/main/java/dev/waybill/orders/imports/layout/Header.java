package dev.waybill.orders.imports.layout;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file's header, as one layout reads it.
 *
 * @param columns those that the layout knows; a {@link Row} holds its cells in this order
 * @param width up to the last column that has a name
 * @param ignored the names of the other columns
 * @param repeated names that the layout knows and that occur more than once
 * @param match the name of the {@link Match} that it is read by, if any
 * @param fixed what that match gives in place of a column
 */
public record Header(
        Layout layout,
        Map<Field, Column> columns,
        int width,
        List<String> ignored,
        List<String> repeated,
        @Nullable String match,
        Map<Field, String> fixed) {

    private static final int MAX_IGNORED_NAMED = 50;

    /** A header that release 1 stored has no fixed values. */
    public Header {
        fixed = requireNonNullElse(fixed, Map.of());
    }

    /**
     * A column that is read.
     *
     * @param title as the file spells it
     * @param inFile its place in the file
     * @param inRow its place among a {@link Row}'s cells
     */
    public record Column(String title, int inFile, int inRow) {}

    /** Reads the {@link Titles} as the layout that knows most of them. */
    public static Header of(List<String> titles) {
        List<String> names = titles.stream().map(Titles::fold).toList();
        Function<Layout, Header> as = layout -> as(layout, layout.columns(), titles, names);
        for (Layout catalogue : List.of(Layout.SHOPIFY_PRODUCTS, Layout.WOOCOMMERCE_PRODUCTS)) {
            Header header = as.apply(catalogue);
            if (header.missing().isEmpty()) {
                return header;
            }
        }
        Header products = as.apply(Layout.PRODUCTS);
        Header orders = as.apply(Layout.ORDERS);
        // A list of products may have prices and notes too, and so share more columns with orders.
        if (products.measuresProducts() && Stream.of(Field.STREET1, Field.CITY).noneMatch(orders::has)) {
            return products;
        }
        Header nearest = products.orBetter(orders).orBetter(as.apply(Layout.SHOPIFY));
        Header catalogue = as.apply(Layout.SHOPIFY_PRODUCTS);
        return catalogue.has(Field.PARENT) && !nearest.missing().isEmpty() ? nearest.orBetter(catalogue) : nearest;
    }

    /** The person has seen the other columns, so none counts as ignored. */
    public static Header of(List<String> titles, Match match) {
        List<Layout.Wanted> wanted = match.columns().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(column -> new Layout.Wanted(column.getKey(), true, List.of(column.getValue())))
                .toList();
        Header found = as(
                match.layout(),
                wanted,
                titles,
                titles.stream().map(Titles::fold).toList());
        return new Header(
                found.layout,
                found.columns,
                found.width,
                List.of(),
                found.repeated,
                match.name(),
                new TreeMap<>(match.fixed()));
    }

    private static Header as(Layout layout, List<Layout.Wanted> sought, List<String> titles, List<String> names) {
        Map<Field, Column> columns = new EnumMap<>(Field.class);
        List<String> repeated = new ArrayList<>();
        List<String> others = new ArrayList<>(titles);
        for (Layout.Wanted wanted : sought) {
            wanted.names().stream()
                    .map(Titles::fold)
                    .filter(names::contains)
                    .findFirst()
                    .ifPresent(name -> {
                        int place = names.indexOf(name);
                        String title = Excerpt.of(titles.get(place));
                        columns.put(wanted.field(), new Column(title, place, columns.size()));
                        others.set(place, "");
                        if (names.lastIndexOf(name) != place) {
                            repeated.add(title);
                        }
                    });
        }
        List<String> ignored = others.stream()
                .filter(title -> (!layout.ofAStore() || isUnreadWeight(layout, title))
                        && !title.isEmpty()
                        && !Titles.isOfTheReasons(title))
                .map(Excerpt::of)
                .toList();
        return new Header(layout, columns, titles.size(), ignored, repeated, null, Map.of());
    }

    /** WooCommerce names the unit in the title, in the shop's language. */
    private static boolean isUnreadWeight(Layout layout, String title) {
        return layout == Layout.WOOCOMMERCE_PRODUCTS && Titles.fold(title).startsWith("weight");
    }

    private Header orBetter(Header other) {
        return other.columns.size() > columns.size() ? other : this;
    }

    public boolean has(Field field) {
        return columns.containsKey(field) || fixed.containsKey(field);
    }

    /** Whether it has a count or a weight. */
    boolean measuresProducts() {
        return has(Field.ON_HAND) || Weight.isIn(this);
    }

    /** For people. */
    public String readAs() {
        return match == null ? layout.description() : match + ", whose columns were matched";
    }

    /** The fields that are read, by their place in the file. */
    public Map<Integer, Field> fieldsByPlace() {
        return columns.entrySet().stream()
                .collect(toMap(column -> column.getValue().inFile(), Map.Entry::getKey));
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
                .flatMap(wanted -> wanted.names().stream())
                .findFirst()
                .orElse(field.wireName());
    }

    /** The cell as the file has it; empty if there is no such column. */
    public String cell(Row row, Field field) {
        Column column = columns.get(field);
        return column == null ? fixed.getOrDefault(field, "") : row.cells().get(column.inRow());
    }

    /** What the cell stands for, unchecked. */
    public String text(Row row, Field field) {
        return SpreadsheetText.read(cell(row, field));
    }

    /** The row with a blank cell filled in. It stays as it is if the cell is not blank, or there is no such column. */
    public Row filled(Row row, Field field, String cell) {
        Column column = columns.get(field);
        if (column == null || gives(row, field)) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        cells.set(column.inRow(), cell);
        return new Row(row.number(), cells, row.spills());
    }

    /** Whether the row has anything to see in that column. */
    public boolean gives(Row row, Field field) {
        return !text(row, field).isEmpty();
    }

    /** The row's reference or SKU. */
    public String key(Row row) {
        return text(row, layout.key());
    }
}
