package dev.waybill.orders.search;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Spells a text so that the ways of typing it become one: {@code Weiß} is {@code weiss}, and {@code O’Brien} is
 * {@code obrien}. It is done here, so that search does not depend on the database's locale.
 */
public final class Folding {

    private static final int END_OF_ASCII = 0x80;

    private Folding() {}

    /** Its letters, digits and pictures, folded and run together. */
    public static String of(String text) {
        String spelled = isAscii(text) ? text : towardsAscii(text);
        var folded = new StringBuilder(spelled.length());
        for (int at = 0, letter; at < spelled.length(); at += Character.charCount(letter)) {
            letter = spelled.codePointAt(at);
            if (Character.isDigit(letter)) {
                folded.append(Character.digit(letter, 10));
            } else if (Character.isAlphabetic(letter) || Character.getType(letter) == Character.OTHER_SYMBOL) {
                folded.appendCodePoint(Character.toLowerCase(letter));
            }
        }
        return folded.toString();
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= END_OF_ASCII) {
                return false;
            }
        }
        return true;
    }

    private static String towardsAscii(String text) {
        var spelled = new StringBuilder(text.length());
        Normalizer2.getNFKDInstance()
                .normalize(text)
                .codePoints()
                .filter(letter -> Character.getType(letter) != Character.NON_SPACING_MARK)
                .map(letter -> UCharacter.foldCase(letter, true))
                .forEach(letter ->
                        spelled.append(hasASpelling(letter) ? Latin.spell(letter) : Character.toString(letter)));
        return spelled.toString();
    }

    private static boolean hasASpelling(int letter) {
        return letter >= END_OF_ASCII
                && Character.isLetter(letter)
                && (UScript.getScript(letter) == UScript.LATIN || UScript.getScript(letter) == UScript.COMMON);
    }

    /** Its rules take a moment to read, so they wait for a letter that needs them, such as ø. They are slow, and asked once. */
    private static final class Latin {
        private static final Transliterator TO_ASCII = Transliterator.getInstance("Latin-ASCII");
        private static final Map<Integer, String> SPELLINGS = new ConcurrentHashMap<>();

        static String spell(int letter) {
            return SPELLINGS.computeIfAbsent(letter, Latin::transliterate);
        }

        /** A transliterator is not safe for several threads. */
        private static synchronized String transliterate(int letter) {
            return TO_ASCII.transliterate(Character.toString(letter));
        }
    }
}
