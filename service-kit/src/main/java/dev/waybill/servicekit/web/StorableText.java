package dev.waybill.servicekit.web;

import java.util.Optional;

/** Which text PostgreSQL can store. One string that it cannot would fail everybody who shares the commit. */
public final class StorableText {

    private StorableText() {}

    /** What is wrong with the text, in words that continue a field's name. */
    public static Optional<String> faultIn(String text) {
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            if (point == 0) {
                return Optional.of("must not hold a NUL character");
            }
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                return Optional.of("must not hold half of a surrogate pair");
            }
            i += Character.charCount(point);
        }
        return Optional.empty();
    }
}
