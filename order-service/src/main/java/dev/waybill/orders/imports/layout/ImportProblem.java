package dev.waybill.orders.imports.layout;

import dev.waybill.contracts.WireName;
import org.jspecify.annotations.Nullable;

/**
 * Why an order or a product was not imported, or why the whole file was not.
 *
 * @param row as a spreadsheet numbers it
 * @param column as the file names it
 * @param reference the order's reference or the product's SKU
 * @param code stable, for programs; {@code reason} is for people and may change
 */
public record ImportProblem(
        int row, @Nullable String column, @Nullable String reference, Kind outcome, String code, String reason) {

    private static final int EXCERPT_LENGTH = 40;

    public enum Kind implements WireName {
        /** Nothing is wrong, and there is nothing to ship. */
        SKIPPED,
        /** It needs correcting. */
        REJECTED,
        /** The file cannot be read. */
        FAILED
    }

    /** A piece of the file that is short and safe enough to quote. */
    public static String excerpt(String text) {
        return excerpt(text, EXCERPT_LENGTH);
    }

    public static String excerpt(String text, int length) {
        var kept = new StringBuilder();
        text.codePoints()
                .limit(length)
                .forEach(point -> kept.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return kept.length() < text.length() ? kept + "\u2026" : kept.toString();
    }
}
