package dev.waybill.orders.imports.table;

import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows below a header, read once and one at a time. */
public final class Table {

    /** What a format must provide. */
    interface Lines {
        /** Null at the end. */
        @Nullable
        Line next();
    }

    private final Header header;
    private final List<String> titles;
    private final Lines lines;
    private final Set<Integer> placesRead;
    private final Function<Row, Optional<Row>> change;

    Table(Header header, List<String> titles, Lines lines) {
        this(header, titles, lines, Optional::of);
    }

    private Table(Header header, List<String> titles, Lines lines, Function<Row, Optional<Row>> change) {
        this.header = header;
        this.titles = titles;
        this.lines = lines;
        this.placesRead = header.fieldsByPlace().keySet();
        this.change = change;
    }

    public Header header() {
        return header;
    }

    /** Of all its columns. */
    public List<String> titles() {
        return titles;
    }

    /** The same table, with each row changed or left out. */
    public Table through(Function<Row, Optional<Row>> change) {
        return new Table(header, titles, lines, change);
    }

    /** The next row that holds data, or null at the end. A header that comes again, as in files joined together, is not data. */
    public @Nullable Row next() {
        for (Line line = lines.next(); line != null; line = lines.next()) {
            if (!Line.isBlank(line.cells()) && !repeatsTheHeader(line)) {
                Optional<Row> row = change.apply(line.toRow(header, placesRead));
                if (row.isPresent()) {
                    return row.get();
                }
            }
        }
        return null;
    }

    private boolean repeatsTheHeader(Line line) {
        return placesRead.stream()
                .allMatch(place -> SpreadsheetText.read(line.cell(place)).equals(titles.get(place)));
    }
}
