package dev.waybill.orders.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.imports.layout.SpreadsheetText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** CSV has no types, so text that a spreadsheet would take for something else is marked. */
final class CsvExport implements ExportFile {

    /** Without it, Excel reads UTF-8 in the machine's own encoding. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Writer out;

    CsvExport(OutputStream bytes) throws IOException {
        out = new OutputStreamWriter(bytes, UTF_8);
        out.write(BYTE_ORDER_MARK);
        CSVFormat.RFC4180.printRecord(out, OrderColumns.header().toArray());
    }

    @Override
    public void add(List<List<Object>> rows) throws IOException {
        var order = new StringBuilder();
        for (List<Object> row : rows) {
            CSVFormat.RFC4180.printRecord(
                    order, row.stream().map(CsvExport::spell).toArray());
        }
        out.append(order);
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }

    private static String spell(Object cell) {
        if (cell instanceof String text) {
            return SpreadsheetText.write(text);
        }
        return cell instanceof BigDecimal amount ? amount.toPlainString() : cell.toString();
    }
}
