package dev.waybill.orders.imports.layout;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How text travels through a spreadsheet. What one would run as a formula, or turn into a number or a date, is marked
 * as text with a leading apostrophe. Reading takes off only such a mark, so {@code 's-Hertogenbosch} keeps its own.
 */
public final class SpreadsheetText {

    private static final String MARK = "'";
    private static final String MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";

    private static final Pattern NOT_KEPT_AS_TEXT = Pattern.compile(
            String.join(
                    "|",
                    "[-=+@\uFF0D\uFF1D\uFF0B\uFF20].*",
                    "0[0-9]+|[0-9]{12,}",
                    "[0-9]*+[-.,/:eE][-+0-9.,/:eE]*[0-9]",
                    MONTH + "[- ]?[0-9]+|[0-9]+[- ]" + MONTH,
                    "#[A-Z/0]+[!?]|#N/A"),
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    private static final Pattern DIGITS = Pattern.compile("[0-9(][0-9 ()-]*");
    private static final Pattern FORMULA_FOR_TEXT = Pattern.compile("=\"([^\"]*)\"");

    private SpreadsheetText() {}

    public static String write(String text) {
        return needsMark(text) ? MARK + text : text;
    }

    /** The text that a cell stands for, without the white space around it. */
    static String read(String cell) {
        String text = clean(cell);
        if (isMarked(text)) {
            return clean(text.substring(1));
        }
        if (text.startsWith("=")) {
            Matcher formula = FORMULA_FOR_TEXT.matcher(text);
            return formula.matches() ? clean(formula.group(1)) : text;
        }
        return text;
    }

    /** Whether a cell that was cleaned is marked as text. Other programs mark any digits. */
    static boolean isMarked(String cell) {
        return cell.startsWith(MARK)
                && (needsMark(cell.substring(1))
                        || DIGITS.matcher(cell.substring(1)).matches());
    }

    /** Without what cannot be seen at either end, with ordinary spaces, and with accents joined to their letters. */
    public static String clean(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isInvisible(text.charAt(start))) {
            start++;
        }
        while (start < end && isInvisible(text.charAt(end - 1))) {
            end--;
        }
        return Normalizer.normalize(text.substring(start, end).replace('\u00a0', ' '), Normalizer.Form.NFC);
    }

    private static boolean needsMark(String text) {
        String cleaned = clean(text);
        return !cleaned.isEmpty()
                && (text.startsWith("\t")
                        || text.startsWith("\r")
                        || NOT_KEPT_AS_TEXT.matcher(cleaned).matches()
                        || isMarked(cleaned));
    }

    private static boolean isInvisible(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }
}
