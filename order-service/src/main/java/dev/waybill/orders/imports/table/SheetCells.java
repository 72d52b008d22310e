package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.SpreadsheetDamage;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.jspecify.annotations.Nullable;

/**
 * Spells a workbook's cell so that the rules for CSV read what its type says: text is never taken for damage, and a
 * number is never ambiguous. Of a formula only the stored result counts.
 */
final class SheetCells {

    /** As a spreadsheet shows a number. The digits beyond are noise from binary fractions. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final double LAST_DAY = 2_958_465;
    private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");
    private static final int ESCAPE_LENGTH = 7;
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|[\\\\_*].");
    private static final Pattern OF_A_DATE = Pattern.compile("(?i)[^#?]*[dmyh][^#?]*");
    private static final Pattern PADDED = Pattern.compile("0[-0 ]*0");

    private final Map<String, Boolean> dateFormats = new HashMap<>();

    /** The field is null for a column that is not read. */
    String textOf(Cell cell, @Nullable Field field) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return isDate(cell, number) ? date(cell, field) : number(number, cell.getDataFormatString(), field);
        }
        if (value instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        if (cell.getType() == CellType.ERROR
                || (cell.getType() == CellType.FORMULA && cell.getText().matches("#.*[!?]|#N/A"))) {
            return SpreadsheetDamage.isError(cell.getText()) ? cell.getText() : "#ERROR!";
        }
        if (value == null) {
            return field != null && cell.getType() == CellType.FORMULA && !hasEmptyResult(cell)
                    ? SpreadsheetDamage.A_FORMULA
                    : "";
        }
        if (field == null) {
            // One long shared string can stand in every cell of the rows that are searched for the header.
            return cut(unescaped(cut(cell.getText(), ESCAPE_LENGTH * Row.MAX_CELL_LENGTH)), Row.MAX_CELL_LENGTH);
        }
        String text = unescaped(cell.getText());
        return field.isAmount() ? text : SpreadsheetText.ofTextCell(text);
    }

    private static String cut(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }

    /** The reader does not tell a result that is missing from one that is empty, which only a formula with "" can have. */
    private static boolean hasEmptyResult(Cell cell) {
        return cell.getFormula() == null
                || ("".equals(cell.getRawValue()) && cell.getFormula().contains("\"\""));
    }

    private static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))))
                : text;
    }

    private boolean isDate(Cell cell, BigDecimal number) {
        if (cell.getDataFormatId() == null || number.signum() < 0 || number.doubleValue() > LAST_DAY) {
            return false;
        }
        String format = cell.getDataFormatString();
        if (format == null) {
            // The formats that the standard leaves to East Asian locales are all dates and times.
            int id = cell.getDataFormatId();
            return (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
        }
        return dateFormats.computeIfAbsent(format, unknown -> {
            String code = LITERALS.matcher(format).replaceAll("").replaceAll("s\\.?0+", "s");
            return !code.contains("0") && OF_A_DATE.matcher(code).matches();
        });
    }

    private static String date(Cell cell, @Nullable Field field) {
        String time = cell.asDate().toString().replace("T00:00", "").replace('T', ' ');
        return field == null || field.isTime() ? time : SpreadsheetDamage.A_DATE + time;
    }

    private static String number(BigDecimal stored, @Nullable String format, @Nullable Field field) {
        BigDecimal number = stored.round(SHOWN).stripTrailingZeros();
        if (number.precision() - number.scale() > SHOWN.getPrecision() || number.scale() > 2 * SHOWN.getPrecision()) {
            // The spreadsheet has dropped digits, and this spelling is known to mean so.
            return String.format(Locale.ROOT, "%.5E", number.doubleValue());
        }
        String plain = number.toPlainString();
        if (field != null && field.isAmount()) {
            // Three decimals could be taken for thousands.
            return number.scale() == 3 ? plain + "0" : plain;
        }
        String mask = format == null ? "" : format.replace("\\", "").replace("\"", "");
        return number.scale() <= 0
                        && number.signum() >= 0
                        && PADDED.matcher(mask).matches()
                ? padded(plain, mask)
                : plain;
    }

    /** A format such as 00000 or 00000-0000 is how a spreadsheet keeps the zeros of a postcode. */
    private static String padded(String digits, String mask) {
        var shown = new StringBuilder(mask);
        int left = digits.length();
        for (int i = mask.length() - 1; i >= 0 && left > 0; i--) {
            if (mask.charAt(i) == '0') {
                shown.setCharAt(i, digits.charAt(--left));
            }
        }
        return digits.substring(0, left) + shown;
    }
}
