package dev.waybill.delivery.method;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** How the names of methods and boxes are compared. */
public final class Names {

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private Names() {}

    /** Equal for names that differ only in case and spacing. */
    public static String keyOf(String name) {
        String spaced =
                SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll(" ");
        return spaced.strip().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
