package dev.waybill.orders.imports.matching;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.contracts.imports.ImportLayout;
import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Layout;
import dev.waybill.orders.imports.layout.Match;
import dev.waybill.orders.imports.layout.Titles;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that a match names columns that its header has, and enough of them to make an order or a product. */
public final class MatchRules {

    /** Of each group, one must be given. */
    private static final List<List<Field>> AN_ORDER_NEEDS = List.of(
            List.of(Field.REFERENCE),
            List.of(Field.NAME, Field.SHIP_TO_NAME),
            List.of(Field.STREET1),
            List.of(Field.COUNTRY),
            List.of(Field.SKU, Field.PRODUCT_NAME),
            List.of(Field.QUANTITY),
            List.of(Field.UNIT_PRICE, Field.LINE_TOTAL));

    private static final List<Field> MAY_BE_FIXED = List.of(
            Field.CITY,
            Field.REGION,
            Field.POSTCODE,
            Field.COUNTRY,
            Field.CURRENCY,
            Field.QUANTITY,
            Field.UNIT_PRICE,
            Field.SHIPPING_METHOD,
            Field.COLLECT);

    private final Layout layout;
    private final Map<Field, String> columns = new EnumMap<>(Field.class);
    private final Map<Field, String> fixed = new EnumMap<>(Field.class);
    private final Map<String, String> faults = new LinkedHashMap<>();

    private MatchRules(Layout layout) {
        this.layout = layout;
    }

    /** What is wrong with a match, by JSON pointer. */
    public static final class Unusable extends RuntimeException {

        private final transient Map<String, String> faults;

        Unusable(Map<String, String> faults) {
            super(faults.toString(), null, false, false);
            this.faults = faults;
        }

        public Map<String, String> faults() {
            return faults;
        }
    }

    /** Throws {@link Unusable}. */
    public static Match read(String name, ColumnMatch given) {
        if (given.layout() == ImportLayout.SHOPIFY) {
            throw new Unusable(Map.of("/layout", "must be orders or products"));
        }
        var rules = new MatchRules(given.layout() == ImportLayout.ORDERS ? Layout.ORDERS : Layout.PRODUCTS);
        List<String> header =
                Titles.in(given.header()).stream().map(Titles::fold).toList();
        given.columns()
                .forEach((field, title) -> rules.addColumn(
                        field, Titles.in(List.of(title)).stream().findFirst().orElse(""), header));
        requireNonNullElse(given.fixed(), Map.<String, String>of()).forEach(rules::addFixed);
        rules.requireEnough();
        if (!rules.faults.isEmpty()) {
            throw new Unusable(rules.faults);
        }
        return new Match(name, rules.layout, Titles.in(given.header()), rules.columns, rules.fixed);
    }

    private void addColumn(String name, String title, List<String> header) {
        String folded = Titles.fold(title);
        fieldNamed("/columns/", name, layout.fields()).ifPresent(field -> {
            if (folded.isEmpty() || Titles.isOfTheReasons(title) || Collections.frequency(header, folded) != 1) {
                faults.put("/columns/" + name, "must be a column that the header has once");
            } else if (columns.values().stream().map(Titles::fold).anyMatch(folded::equals)) {
                faults.put("/columns/" + name, "must not be a column that is read as another field");
            }
            columns.put(field, title);
        });
    }

    private void addFixed(String name, String value) {
        if (layout.ofProducts()) {
            faults.put("/fixed", "is only for orders");
            return;
        }
        fieldNamed("/fixed/", name, MAY_BE_FIXED).ifPresent(field -> {
            if (columns.containsKey(field)) {
                faults.put("/fixed/" + name, "must be left out, since a column gives it");
            }
            fixed.put(field, value);
        });
    }

    private Optional<Field> fieldNamed(String pointer, String name, List<Field> among) {
        Optional<Field> found =
                among.stream().filter(field -> field.wireName().equals(name)).findFirst();
        if (found.isEmpty()) {
            faults.put(
                    pointer + Excerpt.of(name).replace("~", "~0").replace("/", "~1"),
                    "is not one of the fields " + names(among, ", "));
        }
        return found;
    }

    private void requireEnough() {
        List<List<Field>> needed = layout.ofProducts()
                ? List.of(
                        List.of(Field.SKU),
                        layout.fields().stream()
                                .filter(field -> field != Field.SKU)
                                .toList())
                : AN_ORDER_NEEDS;
        for (List<Field> group : needed) {
            if (group.stream().noneMatch(field -> columns.containsKey(field) || fixed.containsKey(field))) {
                Field first = group.get(0);
                String others =
                        group.size() == 1 ? "" : ", unless there is " + names(group.subList(1, group.size()), " or ");
                faults.put(
                        "/columns/" + first.wireName(),
                        (MAY_BE_FIXED.contains(first) ? "needs a column or a fixed value" : "needs a column") + others);
            }
        }
    }

    private static String names(List<Field> fields, String between) {
        return fields.stream().map(Field::wireName).collect(joining(between));
    }
}
