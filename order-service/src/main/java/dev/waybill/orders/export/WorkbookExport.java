package dev.waybill.orders.export;

import dev.waybill.orders.imports.layout.SpreadsheetText;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Text is written into its cell, and not into the table of shared strings, which would stay in memory until the end. */
final class WorkbookExport implements ExportFile {

    private static final int EXACT_DIGITS = 15;
    private static final int ROWS_IN_MEMORY = 200;
    private static final String AS_TEXT = "@";

    /** XML cannot hold these characters, and a workbook spells them as the last alternative does. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]|_(?=x\\p{XDigit}{4}_)");

    private final Workbook workbook;
    private final int rowsInASheet;
    private Worksheet sheet;
    private int sheets = 1;
    private int row = 1;
    private int flushed;

    WorkbookExport(OutputStream out) {
        this(out, Worksheet.MAX_ROWS);
    }

    WorkbookExport(OutputStream out, int rowsInASheet) {
        this.workbook = new Workbook(out, "Waybill", null);
        this.rowsInASheet = rowsInASheet;
        this.sheet = newSheet(workbook, "Orders");
    }

    /** An order that does not fit begins a new sheet. */
    @Override
    public void add(List<List<Object>> rows) throws IOException {
        if (row + rows.size() > rowsInASheet) {
            sheet.finish();
            sheet = newSheet(workbook, "Orders " + ++sheets);
            row = 1;
            flushed = 0;
        }
        for (List<Object> cells : rows) {
            for (int column = 0; column < cells.size(); column++) {
                put(column, cells.get(column));
            }
            if (++row - flushed >= ROWS_IN_MEMORY) {
                sheet.flush();
                flushed = row;
            }
        }
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }

    /** A time stays text, since a workbook's times have no offset. */
    private void put(int column, Object cell) {
        if (cell instanceof Boolean truth) {
            sheet.value(row, column, truth);
        } else if (cell instanceof BigDecimal amount && amount.precision() > EXACT_DIGITS) {
            putText(column, amount.toPlainString());
        } else if (cell instanceof Number number) {
            sheet.value(row, column, number);
        } else if (!cell.toString().isEmpty()) {
            putText(column, SpreadsheetText.toTextCell(cell.toString()));
        }
    }

    private void putText(int column, String text) {
        sheet.inlineString(
                row,
                column,
                NEEDS_ESCAPE
                        .matcher(text)
                        .replaceAll(
                                found -> "_x%04X_".formatted((int) found.group().charAt(0))));
        if (!SpreadsheetText.write(text).equals(text)) {
            // So that it is still text after somebody has edited the cell.
            sheet.style(row, column).format(AS_TEXT).set();
        }
    }

    private static Worksheet newSheet(Workbook workbook, String name) {
        Worksheet sheet = workbook.newWorksheet(name);
        List<String> header = OrderColumns.header();
        for (int column = 0; column < header.size(); column++) {
            sheet.inlineString(0, column, header.get(column));
        }
        sheet.range(0, 0, 0, header.size() - 1).style().bold().set();
        sheet.freezePane(0, 1);
        return sheet;
    }
}
