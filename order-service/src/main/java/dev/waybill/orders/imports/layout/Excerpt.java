package dev.waybill.orders.imports.layout;

import dev.waybill.orders.product.ProductEdit;

/** A piece of a file that is short and safe enough to quote. */
public final class Excerpt {

    private static final int LENGTH = 40;

    private Excerpt() {}

    public static String of(String text) {
        return of(text, LENGTH);
    }

    public static String of(String text, int length) {
        var kept = new StringBuilder();
        text.codePoints()
                .limit(length)
                .forEach(point -> kept.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
        return kept.length() < text.length() ? kept + "\u2026" : kept.toString();
    }

    /** Nothing is rejected over the length of a name that a store has given. */
    public static String ofAProductName(String name) {
        return name.length() > ProductEdit.MAX_NAME_LENGTH ? of(name, ProductEdit.MAX_NAME_LENGTH - 1) : name;
    }
}
