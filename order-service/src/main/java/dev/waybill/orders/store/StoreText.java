package dev.waybill.orders.store;

import org.jspecify.annotations.Nullable;

/** Makes a store's text storable, so that a stray byte in a name costs no order. */
public final class StoreText {

    private StoreText() {}

    /** Without what PostgreSQL refuses, and cut to the length. */
    public static String fit(String text, int length) {
        var kept = new StringBuilder();
        for (int point : text.strip().codePoints().limit(2L * length).toArray()) {
            if (kept.length() + Character.charCount(point) > length) {
                break;
            }
            if (point != 0 && Character.getType(point) != Character.SURROGATE) {
                kept.appendCodePoint(point);
            }
        }
        return kept.toString();
    }

    /** As {@link #fit}, on one line. */
    public static String line(String text, int length) {
        return fit(text.replaceAll("\\p{Cc}+", " "), length);
    }

    /** As {@link #line}, with null for what is blank. */
    public static @Nullable String lineOrNull(@Nullable String text, int length) {
        String line = text == null ? "" : line(text, length);
        return line.isEmpty() ? null : line;
    }
}
