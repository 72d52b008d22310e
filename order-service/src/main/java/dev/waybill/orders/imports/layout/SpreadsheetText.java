package dev.waybill.orders.imports.layout;

import dev.waybill.servicekit.web.Visible;
import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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
                    "[0-9]*+[-.,/:e][-+0-9.,/:e]*[0-9]",
                    "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|prawda|fa\u0142sz|sant|falskt",
                    MONTH + "[- ]?[0-9]+|[0-9]+[- ]" + MONTH,
                    "#[A-Z/0]+[!?]|#N/A|#DATE .*"),
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    /** What a number, an amount, a date or a time is made of, once its words are gone. An amount in brackets is negative. */
    private static final Pattern FIGURES =
            Pattern.compile("[-+\\p{Nd}\\p{Sc} .,/:%]*|\\p{Sc}? ?\\([\\p{Nd}\\p{Sc} .,%]*\\)");

    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[0-9]+");
    private static final Pattern LONGER_THAN_A_YEAR = Pattern.compile("[0-9]{5}");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern MARK_OF_A_TIME = Pattern.compile("(?i)(?<=[0-9] )[ap]$|(?<=[0-9])(t(?=[0-9]{2}:)|z$)");
    private static final Set<String> WORDS_OF_FIGURES = wordsOfFigures();

    private static final Pattern DIGITS = Pattern.compile("[0-9(][0-9 ()-]*");
    private static final Pattern FORMULA_FOR_TEXT = Pattern.compile("=\"([^\"]*)\"");

    private SpreadsheetText() {}

    public static String write(String text) {
        return needsMark(text) ? MARK + text : text;
    }

    /** The cell for text that a workbook holds as text. A mark that it brought along from a CSV file stays one. */
    public static String ofTextCell(String text) {
        return isMarked(clean(text)) ? text : write(text);
    }

    /** What a workbook's text cell must hold to be read as this text. */
    public static String toTextCell(String text) {
        return isMarked(clean(text)) ? MARK + text : text;
    }

    /** The text that a cell stands for, without the white space around it. */
    public static String read(String cell) {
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
        return Normalizer.normalize(Visible.partOf(text).replace('\u00a0', ' '), Normalizer.Form.NFC);
    }

    private static boolean needsMark(String text) {
        String cleaned = clean(text);
        return !cleaned.isEmpty()
                && (text.startsWith("\t")
                        || text.startsWith("\r")
                        || NOT_KEPT_AS_TEXT.matcher(cleaned).matches()
                        || looksLikeFigures(cleaned)
                        || isMarked(cleaned));
    }

    /** Such as {@code March 5}, {@code (5)}, {@code 3 PM} or {@code 5%}. A plain number comes back as it was. */
    private static boolean looksLikeFigures(String text) {
        if (!DIGIT.matcher(text).find() || PLAIN_NUMBER.matcher(text).matches()) {
            return false;
        }
        String figures = MARK_OF_A_TIME.matcher(text).replaceAll("");
        Matcher words = WORD.matcher(figures);
        while (words.find()) {
            if (!WORDS_OF_FIGURES.contains(words.group().toLowerCase(Locale.ROOT))
                    || LONGER_THAN_A_YEAR.matcher(figures).find()) {
                return false;
            }
        }
        return FIGURES.matcher(words.replaceAll("")).matches();
    }

    private static Set<String> wordsOfFigures() {
        Set<String> words = new HashSet<>(List.of("am", "pm", "sept", "mrz", "kr", "z\u0142", "\u5e74", "\u65e5"));
        for (String language : Countries.LANGUAGES) {
            for (Month month : Month.values()) {
                for (TextStyle style : List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
                    WORD.matcher(month.getDisplayName(style, Locale.forLanguageTag(language)))
                            .results()
                            .forEach(word -> words.add(word.group().toLowerCase(Locale.ROOT)));
                }
            }
        }
        return words;
    }
}
