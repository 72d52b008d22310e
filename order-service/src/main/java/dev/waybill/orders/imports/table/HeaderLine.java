package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.imports.layout.UnreadColumns;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Where a file's table begins. Titles and notes may stand above it, and the separator is the one that makes a header of it.
 *
 * @param offset in characters
 * @param row counts from 1
 */
record HeaderLine(Header header, char separator, int offset, int row) {

    private static final int MAX_ROW = 50;
    private static final int MAX_COLUMNS = 1000;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    /** Throws {@link Unimportable} if the start of the file holds no usable header. */
    static HeaderLine findIn(String start) {
        List<HeaderLine> nearMisses = new ArrayList<>();
        Matcher lineEnds = LINE_END.matcher(start);
        int offset = start.startsWith("\uFEFF") ? 1 : 0;
        for (int row = 1; row <= MAX_ROW; row++) {
            for (char separator : SEPARATORS) {
                var line = new HeaderLine(
                        Header.of(firstRecord(start.substring(offset), separator)), separator, offset, row);
                if (line.known() > 1 && line.header.missing().isEmpty()) {
                    return line.beyondDoubt();
                }
                nearMisses.add(line);
            }
            if (!lineEnds.find()) {
                break;
            }
            offset = lineEnds.end();
        }
        throw Collections.max(nearMisses, Comparator.comparingInt(HeaderLine::known))
                .unusable();
    }

    CSVParser parse(Reader text) throws IOException {
        return parse(text, separator);
    }

    private static CSVParser parse(Reader text, char separator) throws IOException {
        // Empty lines are kept, so that rows are numbered as in a spreadsheet.
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get()
                .parse(text);
    }

    private static List<String> firstRecord(String text, char separator) {
        try (CSVParser parser = parse(new StringReader(text), separator)) {
            Iterator<CSVRecord> records = parser.iterator();
            return records.hasNext()
                    ? records.next().stream().limit(MAX_COLUMNS).toList()
                    : List.of();
        } catch (IOException | UncheckedIOException notWithThisSeparator) {
            return List.of();
        }
    }

    private int known() {
        return header.columns().size();
    }

    private HeaderLine beyondDoubt() {
        if (!header.repeated().isEmpty()) {
            String title = header.repeated().get(0);
            throw Unimportable.file(
                    row,
                    title,
                    "repeated_column",
                    "The header has more than one column named " + title + ". Keep one.");
        }
        UnreadColumns.doubtAbout(header, row).ifPresent(doubt -> {
            throw doubt;
        });
        return this;
    }

    private Unimportable unusable() {
        if (known() < 3) {
            return Unimportable.file(
                    1,
                    null,
                    "unknown_header",
                    "No header was found in the first " + MAX_ROW
                            + " rows. A file of orders has the columns reference, name,"
                            + " street1, city, country, sku, quantity and unit_price, or is Shopify's order export. A file of"
                            + " products has sku and some of name, weight_grams and on_hand. If this file has them, check its charset.");
        }
        List<String> missing = header.missing();
        return Unimportable.file(
                row,
                missing.get(0),
                "missing_column",
                "The header in row " + row + " looks like " + header.layout().description() + ", but lacks "
                        + (missing.size() == 1 ? "the column " : "the columns ") + String.join(", ", missing) + ".");
    }
}
