package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.SpreadsheetDamage;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import dev.waybill.orders.imports.layout.Titles;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Writes rejected rows as a file that can be mended and sent again. A row that nobody has mended is rejected again, for
 * the same reason. The reasons come first, since a row may have more cells than the header.
 */
public final class RejectedCsv {

    private static final Pattern FIGURES = Pattern.compile("[0-9][0-9.,]*");

    private final Header header;
    private final List<String> titles;
    private final Map<Integer, Field> fields;
    private final Appendable out;

    /** Writes the header, after the mark by which Excel knows UTF-8. */
    public RejectedCsv(Header header, List<String> titles, Appendable out) throws IOException {
        this.header = header;
        this.titles = titles;
        this.fields = header.fieldsByPlace();
        this.out = out.append('\uFEFF');
        print(Titles.OF_THE_REASONS, titles.size(), place -> SpreadsheetText.write(titles.get(place)));
    }

    public void write(Row row, @Nullable String reason) throws IOException {
        List<String> cells = Line.of(row, header).cells();
        print(
                reason == null ? "" : "Row " + row.number() + ": " + reason,
                cells.size(),
                place -> safe(cells.get(place), fields.get(place)));
    }

    /** A file that was downloaded before loses its old reasons. */
    private void print(String first, int width, IntFunction<String> cell) throws IOException {
        Stream<String> cells = IntStream.range(0, width)
                .filter(place -> place >= titles.size() || !Titles.isOfTheReasons(titles.get(place)))
                .mapToObj(cell);
        CSVFormat.RFC4180.printRecord(
                out, Stream.concat(Stream.of(first), cells).toArray());
    }

    /** Marking a damaged value as text would make it pass. None of those is a formula. */
    private static String safe(String cell, @Nullable Field field) {
        String clean = SpreadsheetText.clean(cell);
        boolean asItIs = field != null
                && (SpreadsheetDamage.in(field, clean).isPresent()
                        || (field.isAmount() && FIGURES.matcher(clean).matches()));
        return asItIs ? clean : SpreadsheetText.write(SpreadsheetText.read(cell));
    }
}
