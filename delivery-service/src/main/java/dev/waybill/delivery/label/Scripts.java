package dev.waybill.delivery.label;

import com.ibm.icu.text.ArabicShaping;
import com.ibm.icu.text.ArabicShapingException;
import com.ibm.icu.text.Bidi;
import java.lang.Character.UnicodeBlock;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A PDF draws one glyph after another, from left to right. This turns text into such a row where that can be done
 * rightly, and tells where it cannot: Devanagari or Thai, for example, would come out as nonsense in any font.
 */
final class Scripts {

    private static final Set<UnicodeScript> ROW_OF_GLYPHS = EnumSet.of(
            UnicodeScript.COMMON,
            UnicodeScript.LATIN,
            UnicodeScript.GREEK,
            UnicodeScript.CYRILLIC,
            UnicodeScript.ARMENIAN,
            UnicodeScript.GEORGIAN,
            UnicodeScript.HEBREW,
            UnicodeScript.ETHIOPIC,
            UnicodeScript.TIFINAGH,
            UnicodeScript.CHEROKEE,
            UnicodeScript.CANADIAN_ABORIGINAL,
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.BOPOMOFO,
            UnicodeScript.HANGUL);

    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern OPTIONAL_VOWELS = Pattern.compile("[\\p{Mn}&&[\\p{InHebrew}\\p{InArabic}]]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{InVariationSelectors}]");

    private Scripts() {}

    /** Composes accents and joins Arabic letters. The text stays in reading order. */
    static String shape(String text) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        String joined = joinArabic(OPTIONAL_VOWELS.matcher(composed).replaceAll(""));
        return SPACE.matcher(INVISIBLE.matcher(joined).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }

    /** Whether a character of shaped text comes out rightly when it is simply drawn after the one before. */
    static boolean canDraw(int codePoint) {
        UnicodeScript script = UnicodeScript.of(codePoint);
        UnicodeBlock block = UnicodeBlock.of(codePoint);
        if (script == UnicodeScript.ARABIC) {
            return !Character.isLetter(codePoint)
                    || UnicodeBlock.ARABIC_PRESENTATION_FORMS_A.equals(block)
                    || UnicodeBlock.ARABIC_PRESENTATION_FORMS_B.equals(block);
        }
        return ROW_OF_GLYPHS.contains(script) || UnicodeBlock.COMBINING_DIACRITICAL_MARKS.equals(block);
    }

    /** Puts one line of a paragraph in the order in which it is drawn. */
    static String leftToRight(String line, String paragraph) {
        boolean fromTheRight = Bidi.getBaseDirection(paragraph) == Bidi.RTL;
        return new Bidi(line, fromTheRight ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT)
                .writeReordered(Bidi.DO_MIRRORING | Bidi.KEEP_BASE_COMBINING);
    }

    private static String joinArabic(String text) {
        try {
            return new ArabicShaping(ArabicShaping.LETTERS_SHAPE).shape(text);
        } catch (ArabicShapingException e) {
            throw new IllegalStateException(e);
        }
    }
}
