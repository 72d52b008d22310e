package dev.waybill.orders.imports.layout;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line of an order that does not say which: its reference is blank, a ditto mark, or lost to a spreadsheet. No order
 * that it may belong to is placed, because that could be half of one.
 */
public final class LooseLine {

    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]+");

    private LooseLine() {}

    public static boolean is(Header header, Row row) {
        return !header.layout().ofProducts()
                && namesNoOrder(header, row)
                && Stream.of(Field.SKU, Field.PRODUCT_NAME, Field.STREET1).anyMatch(field -> header.gives(row, field));
    }

    /** A loose line without an address continues the order next to it. */
    public static boolean continuesAnOrder(Header header, Row row) {
        return is(header, row) && !header.gives(row, Field.STREET1);
    }

    /** The row's name and street, without case or punctuation. A loose line may belong to any order that shares one. */
    public static List<String> clues(Header header, Row row) {
        return Stream.of(Field.NAME, Field.STREET1)
                .map(field -> header.text(row, field).toLowerCase(Locale.ROOT))
                .map(text -> NO_LETTER_OR_DIGIT.matcher(text).replaceAll(""))
                .filter(clue -> !clue.isEmpty())
                .toList();
    }

    /** A reference that is marked as text is not damaged, whatever it looks like. */
    private static boolean namesNoOrder(Header header, Row row) {
        return header.key(row).codePoints().noneMatch(Character::isLetterOrDigit)
                || SpreadsheetDamage.in(Field.REFERENCE, SpreadsheetText.clean(header.cell(row, Field.REFERENCE)))
                        .isPresent();
    }
}
