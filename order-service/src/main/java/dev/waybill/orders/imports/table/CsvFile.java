package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Excerpt;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.imports.layout.Titles;
import dev.waybill.orders.imports.layout.Unimportable;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads a CSV file line by line, in memory that does not depend on its size. */
final class CsvFile {

    private static final int MAX_ROW_LENGTH = 200_000;

    /** Stands in for bytes that the charset does not allow, so that their row can be named. No text holds it. */
    private static final String WRONG_BYTES = "\uFFFF";

    private static final Pattern SPLIT_PRICE = Pattern.compile("[0-9]+,[0-9]{1,2}");

    private final Charset charset;
    private final Header header;
    private final Iterator<CSVRecord> records;
    private final List<String> titles;
    private int rowNumber;
    private int rowLength;

    private CsvFile(InputStream bytes, Charset charset, HeaderSearch search) throws IOException {
        this.charset = charset;
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(WRONG_BYTES);
        var text = new BufferedReader(new InputStreamReader(bytes, decoder));
        HeaderSearch.Found<HeaderLine> found = skipToHeader(text, search);
        HeaderLine line = found.heading();
        this.header = found.header();
        this.rowNumber = line.row() - 1;
        this.records = line.parse(new Bounded(text)).iterator();
        this.titles = Objects.requireNonNull(nextRecord(List.of()));
    }

    static Table read(InputStream bytes, Charset charset, HeaderSearch search) throws IOException {
        var file = new CsvFile(bytes, charset, search);
        return new Table(file.header, Titles.in(file.titles), file::next);
    }

    private @Nullable Line next() {
        List<String> cells = nextRecord(titles);
        return cells == null ? null : new Line(rowNumber, cells, spills(cells));
    }

    private HeaderSearch.Found<HeaderLine> skipToHeader(BufferedReader text, HeaderSearch search) throws IOException {
        text.mark(MAX_ROW_LENGTH + 1);
        CharBuffer buffer = CharBuffer.allocate(MAX_ROW_LENGTH);
        while (buffer.hasRemaining() && text.read(buffer) >= 0) {}
        String start = buffer.flip().toString();
        text.reset();
        if (SpreadsheetText.clean(start).isEmpty()) {
            throw Unimportable.file(1, null, "empty_file", "The file is empty.");
        }
        try {
            HeaderSearch.Found<HeaderLine> found = search.among(HeaderLine.allIn(start));
            text.skip(found.heading().offset());
            return found;
        } catch (Unimportable noHeader) {
            int wrong = start.indexOf(WRONG_BYTES);
            throw wrong < 0
                    ? noHeader
                    : wrongBytes((int) start.substring(0, wrong + 1).lines().count(), null);
        }
    }

    private @Nullable List<String> nextRecord(List<String> columnNames) {
        rowNumber++;
        rowLength = 0;
        try {
            if (!records.hasNext()) {
                return null;
            }
        } catch (UncheckedIOException malformed) {
            throw Unimportable.file(
                    rowNumber,
                    null,
                    "wrong_quotes",
                    "Row " + rowNumber + " has a cell that opens with a quote and does not end with one."
                            + " A quote inside such a cell is written twice.");
        }
        List<String> cells = Arrays.asList(records.next().values());
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i).contains(WRONG_BYTES)) {
                throw wrongBytes(rowNumber, i < columnNames.size() ? Excerpt.of(columnNames.get(i)) : null);
            }
        }
        return cells;
    }

    private Unimportable wrongBytes(int row, @Nullable String column) {
        return Unimportable.file(
                row,
                column,
                "wrong_encoding",
                "Row " + row + " holds bytes that are not " + charset
                        + ". Save the file as CSV in UTF-8, or name the charset that it has, such as windows-1252.");
    }

    /** Blank cells past the header are harmless, unless the cents of a price, as in 12,50, have pushed them there. */
    private boolean spills(List<String> cells) {
        if (cells.size() <= header.width()) {
            return false;
        }
        Header.Column price = header.columns().get(Field.UNIT_PRICE);
        boolean splitPrice = price != null
                && cells.size() > titles.size()
                && SPLIT_PRICE
                        .matcher(cells.get(price.inFile()) + "," + cells.get(price.inFile() + 1))
                        .matches();
        return splitPrice || !Line.isBlank(cells.subList(header.width(), cells.size()));
    }

    /** Keeps a quote that is never closed from drawing the rest of the file into memory. */
    private final class Bounded extends FilterReader {

        Bounded(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            if (rowLength > MAX_ROW_LENGTH + length) {
                throw Unimportable.file(
                        rowNumber,
                        null,
                        "row_too_long",
                        "Row " + rowNumber
                                + " has more than 200,000 characters. Look for a quote that is never closed.");
            }
            int count = super.read(into, offset, length);
            rowLength += count;
            return count;
        }
    }
}
