package dev.waybill.delivery.label.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;

/** Text with its fonts chosen, which can be broken into lines of any width. */
public abstract sealed class Paragraph permits PlainParagraph, ShapedParagraph {

    final String text;

    Paragraph(String text) {
        this.text = text;
    }

    /** Breaks between words, also where a script writes no spaces, and within a word that is longer than a line. */
    public List<Line> wrap(float ems) {
        List<Line> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            int overflow = firstOverflowing(start, ems);
            end = overflow < text.length() ? breakBefore(overflow, start) : text.length();
            int last = start + text.substring(start, end).stripTrailing().length();
            if (last > start) {
                lines.add(line(start, last));
            }
        }
        return lines;
    }

    /** The index of the first character that does not fit, or the text's length. */
    abstract int firstOverflowing(int start, float ems);

    abstract Line line(int start, int end);

    private int breakBefore(int overflow, int start) {
        if (text.charAt(overflow) == ' ') {
            return overflow + 1;
        }
        BreakIterator words = BreakIterator.getLineInstance(ULocale.ROOT);
        words.setText(text);
        int word = words.isBoundary(overflow) ? overflow : words.preceding(overflow);
        if (word > start) {
            return word;
        }
        BreakIterator letters = BreakIterator.getCharacterInstance(ULocale.ROOT);
        letters.setText(text);
        return Math.max(letters.preceding(overflow), letters.following(start));
    }
}
