package dev.waybill.orders.imports.layout;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A column that no layout reads is ignored, unless it casts doubt on what the file is or on whether its orders should
 * ship. The patterns match titles without their case, spaces and punctuation.
 */
public final class UnreadColumns {

    private static final Predicate<String> OF_AN_ORDER = titles(
            "(order|invoice)(id|no|nr|num|number|ref|reference|date)?",
            "(customer|buyer|recipient|shipto|billing)(id|name)?|(first|last|full|shipping)name",
            "(customer|buyer|recipient|shipto|billing|shipping|delivery)?"
                    + "(address|street|city|town|zip|zipcode|postcode|postalcode|email|phone)(line)?[0-9]?");

    private static final Predicate<String> OF_A_CATALOGUE = titles(
            "(unit|retail|sale|regular|list)?(price|cost)|currency|description|category|type|brand|vendor|supplier",
            "barcode|ean|upc|gtin|colou?r|size|image|url|tags|notes?|comments?|remarks?");

    private static final String OVER =
            "(cancell?ed|refunded|fulfill?ed|shipped|dispatched|delivered|returned|completed)";

    private static final Predicate<String> OF_A_STATUS = titles(
            ".*status|(order|payment|shipment|fulfill?ment)state",
            "(is|date)?" + OVER + "(at|on|date|amount)?|(cancel|cancellation|refund)(date|amount|reason)?",
            "(is)?(paid|hold|onhold|held|fraud)|risk(level)?|outstandingbalance");

    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");

    private UnreadColumns() {}

    /** The fault of the file, if its header in this row leaves such a doubt. */
    public static Optional<Unimportable> doubtAbout(Header header, int row) {
        return switch (header.layout()) {
            case PRODUCTS -> againstProducts(header).map(title -> unsureOfLayout(header, row, title));
            case ORDERS -> first(header, OF_A_STATUS).map(title -> unsureOfStatus(row, title));
            case WOOCOMMERCE_PRODUCTS ->
                first(header, title -> !Weight.isIn(header))
                        .map(
                                title -> Unimportable.file(
                                        row,
                                        title,
                                        "unknown_header",
                                        "The unit of the column " + title
                                                + " is not known. Name it Weight (kg), Weight (g), Weight (lbs) or Weight (oz)."));
            case SHOPIFY, SHOPIFY_PRODUCTS -> Optional.empty();
        };
    }

    /** Orders have a SKU and a name too. So without a count or a weight, any unfamiliar column may be an order's. */
    private static Optional<String> againstProducts(Header header) {

        return first(header, header.measuresProducts() ? OF_AN_ORDER : OF_A_CATALOGUE.negate());
    }

    private static Unimportable unsureOfLayout(Header header, int row, String title) {
        return Unimportable.file(
                row,
                title,
                "unknown_header",
                "It is not clear whether the file holds orders or products, because these columns are not known: "
                        + String.join(", ", header.firstIgnored()) + ". Orders need the columns "
                        + String.join(", ", Layout.ORDERS.required())
                        + ". Products need sku and some of name, weight_grams and on_hand. Match or rename the columns.");
    }

    private static Unimportable unsureOfStatus(int row, String title) {
        return Unimportable.file(
                row,
                title,
                "unread_status",
                "The column " + title + " may say that an order should not ship, and Waybill does not read it."
                        + " Match the columns, put that into a column named status, or remove the column together with the orders that should not ship.");
    }

    private static Optional<String> first(Header header, Predicate<String> kind) {
        return header.ignored().stream()
                .filter(title -> kind.test(NO_LETTER_OR_DIGIT.matcher(title).replaceAll("")))
                .findFirst();
    }

    private static Predicate<String> titles(String... patterns) {
        return Pattern.compile(String.join("|", patterns), Pattern.CASE_INSENSITIVE)
                .asMatchPredicate();
    }
}
