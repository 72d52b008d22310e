package dev.waybill.orders.imports.table;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.Supplier;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** A file that holds a table. A fault of the whole file is {@link Unimportable}, wherever it is met. */
public interface TableFile extends Closeable {

    /**
     * A workbook is known by its first bytes, whatever it was sent as.
     *
     * @param bytes gives a new stream each time, which needs no closing
     * @param charset of a CSV file
     * @param sheet of a workbook; null if it has only one that could be meant
     */
    static TableFile of(Supplier<InputStream> bytes, Charset charset, @Nullable String sheet, HeaderSearch search)
            throws IOException {
        byte[] start = Arrays.copyOf(bytes.get().readNBytes(8), 8);
        if (ReadableWorkbook.isOLE2Header(start)) {
            throw CompoundFile.explain(bytes.get());
        }
        if (ReadableWorkbook.isOOXMLZipHeader(start)) {
            return WorkbookFile.open(bytes.get(), sheet, search);
        }
        return () -> CsvFile.read(bytes.get(), charset, search);
    }

    Table fromTheTop() throws IOException;

    /** The name of the sheet that is read. */
    default @Nullable String sheet() {
        return null;
    }

    @Override
    default void close() throws IOException {}
}
