package dev.waybill.orders.imports.table;

import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Layout;
import dev.waybill.orders.imports.layout.Match;
import dev.waybill.orders.imports.layout.Titles;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Suggests what unknown columns may be, to spare a person most of the choosing. */
final class Guesses {

    private static final String WHOSE = "(ship|shipto|shipping|delivery|recipient|buyer|customer)?";

    /** Against {@link Titles#fold folded} titles. */
    private static final Map<Field, String> USUAL_TITLES = Map.ofEntries(
            Map.entry(Field.REFERENCE, "reference|(order|invoice)(#|id|no\\.?|nr\\.?|number|ref)?"),
            Map.entry(Field.NAME, WHOSE + "(full|first)?name|customer|recipient|buyer"),
            Map.entry(Field.LAST_NAME, WHOSE + "(lastname|surname)"),
            Map.entry(Field.COMPANY, WHOSE + "company"),
            Map.entry(Field.EMAIL, WHOSE + "email(address)?"),
            Map.entry(Field.PHONE, WHOSE + "(tele)?phone(number)?"),
            Map.entry(Field.STREET1, WHOSE + "(street|address)(line)?1?"),
            Map.entry(Field.STREET2, WHOSE + "(street|address)(line)?2"),
            Map.entry(Field.CITY, WHOSE + "(city|town)"),
            Map.entry(Field.REGION, WHOSE + "(region|state|province|county)"),
            Map.entry(Field.POSTCODE, WHOSE + "(zip|(zip|post|postal)code)"),
            Map.entry(Field.COUNTRY, WHOSE + "country(code)?"),
            Map.entry(Field.CURRENCY, "currency(code)?"),
            Map.entry(Field.SKU, "(item|product|seller)?sku|(item|product|stock)code|customlabel"),
            Map.entry(Field.PRODUCT_NAME, "(item|product)(name|title)?|name|title"),
            Map.entry(Field.QUANTITY, "(item)?(quantity|qty|units)(purchased|ordered)?"),
            Map.entry(Field.UNIT_PRICE, "(unit)?price"),
            Map.entry(Field.LINE_TOTAL, "(line|item)total"),
            Map.entry(Field.SHIPPING_METHOD, "(ship|shipping|delivery)(method|service|servicelevel)"),
            Map.entry(Field.NOTE, WHOSE + "notes?"),
            Map.entry(Field.STATUS, "(order)?status"),
            Map.entry(Field.FINANCIAL_STATUS, "(payment|financial)status"),
            Map.entry(Field.FULFILLMENT_STATUS, "(fulfill?ment|shipping)status"),
            Map.entry(Field.SHIPPED_AT, "(date)?(shipped|dispatched)(at|on)?(date)?"),
            Map.entry(Field.CANCELLED_AT, "(is|date)?cancell?ed(at|on|\\?)?"),
            Map.entry(Field.ON_HAND, "onhand|(in)?stock|count(ed)?|inventory|quantity|qty|units"),
            Map.entry(Field.WEIGHT_GRAMS, "(weight)?(g|grams)"),
            Map.entry(Field.WEIGHT_KG, "(weight)?kg"),
            Map.entry(Field.BARCODE, "barcode|ean|upc|gtin"));

    private Guesses() {}

    /** What a person has chosen for a title before counts first. */
    static FirstRows about(List<String> titles, List<List<String>> rows, Collection<Match> earlier) {
        Map<Field, String> asOrders = guess(Layout.ORDERS, titles, earlier);
        boolean ofOrders = asOrders.containsKey(Field.REFERENCE)
                || asOrders.containsKey(Field.STREET1)
                || !asOrders.containsKey(Field.SKU);
        Layout layout = ofOrders ? Layout.ORDERS : Layout.PRODUCTS;
        Map<String, String> suggested = new LinkedHashMap<>();
        guess(layout, titles, earlier).forEach((field, title) -> suggested.put(field.wireName(), title));
        return new FirstRows(titles, rows, layout.toContract(), suggested);
    }

    private static Map<Field, String> guess(Layout layout, List<String> titles, Collection<Match> earlier) {
        Map<Field, String> found = new EnumMap<>(Field.class);
        BiConsumer<Field, Predicate<String>> offer = (field, fits) -> titles.stream()
                .filter(title -> !found.containsValue(title) && fits.test(Titles.fold(title)))
                .findFirst()
                .ifPresent(title -> found.putIfAbsent(field, title));
        earlier.stream()
                .filter(match -> match.layout() == layout)
                .forEach(match ->
                        match.columns().forEach((field, title) -> offer.accept(field, Titles.fold(title)::equals)));
        for (Field field : layout.fields()) {
            offer.accept(
                    field,
                    Pattern.compile(USUAL_TITLES.getOrDefault(field, Titles.fold(field.wireName())))
                            .asMatchPredicate());
        }
        return found;
    }
}
