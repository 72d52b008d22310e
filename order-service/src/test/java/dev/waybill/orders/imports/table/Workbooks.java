package dev.waybill.orders.imports.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes workbooks for tests, also ones that no library would write. */
public final class Workbooks {

    static final String SHEET = "xl/worksheets/sheet1.xml";

    private Workbooks() {}

    public static byte[] of(Consumer<Workbook> content) {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new Workbook(bytes, "Test", null)) {
            content.accept(workbook);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Adds a sheet whose cells are all text, from lines without quotes. */
    public static Worksheet sheet(Workbook workbook, String name, String csv) {
        Worksheet sheet = workbook.newWorksheet(name);
        List<String> lines = csv.lines().toList();
        for (int row = 0; row < lines.size(); row++) {
            String[] cells = lines.get(row).split(",", -1);
            for (int column = 0; column < cells.length; column++) {
                if (!cells[column].isEmpty()) {
                    sheet.value(row, column, cells[column]);
                }
            }
        }
        return sheet;
    }

    /** The same archive with the XML of its first sheet changed. */
    static byte[] rewritten(byte[] workbook, UnaryOperator<String> change) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var in = ZipFile.builder().setByteArray(workbook).get();
                var out = new ZipOutputStream(bytes)) {
            for (var part : Collections.list(in.getEntries())) {
                String xml = new String(in.getInputStream(part).readAllBytes(), UTF_8);
                out.putNextEntry(new ZipEntry(part.getName()));
                out.write((part.getName().equals(SHEET) ? change.apply(xml) : xml).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
