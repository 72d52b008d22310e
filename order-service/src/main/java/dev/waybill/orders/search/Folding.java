package dev.waybill.orders.search;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.util.regex.Pattern;

/**
 * Spells a text so that the ways of typing it become one: {@code Weiß} is {@code weiss}, and {@code O’Brien} is
 * {@code obrien}. It is done here, so that search does not depend on the database's locale.
 */
public final class Folding {

    private static final Pattern MARKS = Pattern.compile("\\p{Mn}");

    private Folding() {}

    /** Its letters, digits and pictures, folded and run together. */
    public static String of(String text) {
        var folded = new StringBuilder(text.length());
        (isAscii(text) ? text : towardsAscii(text)).codePoints().forEach(letter -> {
            if (Character.isDigit(letter)) {
                folded.append(Character.digit(letter, 10));
            } else if (Character.isAlphabetic(letter) || Character.getType(letter) == Character.OTHER_SYMBOL) {
                folded.appendCodePoint(Character.toLowerCase(letter));
            }
        });
        return folded.toString();
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(unit -> unit < 0x80);
    }

    private static String towardsAscii(String text) {
        String apart = Normalizer2.getNFKDInstance().normalize(text);
        String bare = UCharacter.foldCase(MARKS.matcher(apart).replaceAll(""), true);
        return isAscii(bare) ? bare : Latin.toAscii(bare);
    }

    /** Its rules take a moment to read, so they wait for a letter that needs them, such as ø. */
    private static final class Latin {

        private static final Transliterator TO_ASCII = Transliterator.getInstance("Latin-ASCII");

        /** A transliterator is not safe for several threads. */
        static synchronized String toAscii(String text) {
            return TO_ASCII.transliterate(text);
        }
    }
}
