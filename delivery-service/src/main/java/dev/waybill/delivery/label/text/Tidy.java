package dev.waybill.delivery.label.text;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.text.UnicodeSetSpanner;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Takes out of typed or pasted text what has no place on paper. */
final class Tidy {

    private static final UnicodeSetSpanner EMOJI = new UnicodeSetSpanner(
            new UnicodeSet("[[:Extended_Pictographic:][:Emoji_Component:]-[:ASCII:]-[©®™\\u200D]]").freeze());

    /** The two joiners stay after a letter: they spell words in Persian and Sinhala. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Cf}\\p{Me}\\p{InVariationSelectors}&&[^\u200C\u200D]]|(?<![\\p{L}\\p{M}])[\u200C\u200D]");

    private static final Pattern PILED_ACCENTS =
            Pattern.compile("(\\p{InCombiningDiacriticalMarks}{2})\\p{InCombiningDiacriticalMarks}+");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    private Tidy() {}

    static String up(String text) {
        String visible = INVISIBLE.matcher(EMOJI.deleteFrom(text)).replaceAll("");
        String composed = Normalizer.normalize(visible, Normalizer.Form.NFC);
        return spaces(PILED_ACCENTS.matcher(composed).replaceAll("$1"));
    }

    static String spaces(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }
}
