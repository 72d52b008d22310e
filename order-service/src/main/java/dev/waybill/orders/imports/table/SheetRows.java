package dev.waybill.orders.imports.table;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Titles;
import dev.waybill.orders.imports.layout.Unimportable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Streams the rows of a sheet, hidden ones too, as saving it as CSV would. */
final class SheetRows {

    private final Iterator<Row> rows;
    private final SheetCells cells = new SheetCells();
    private int number;

    private SheetRows(Stream<Row> rows) {
        this.rows = rows.iterator();
    }

    private record TopRow(int row, List<String> titles, List<Line> following) implements Heading {
        @Override
        public Stream<List<String>> below() {
            return following.stream().map(Line::cells);
        }
    }

    static void requireHeader(Sheet sheet, HeaderSearch search) {
        headerOf(sheet, search);
    }

    /** Its stream is closed with the workbook. */
    static Table read(Sheet sheet, HeaderSearch search) {
        HeaderSearch.Found<TopRow> found = headerOf(sheet, search);
        Header header = found.header();
        Map<Integer, Field> fields = header.fieldsByPlace();
        var rows = new SheetRows(WorkbookFile.reading(sheet::openStream));
        while (rows.number < found.heading().row() && rows.next(Map.of(), 0) != null) {}
        // A cell cannot spill here, so what stands beside the table is a note.
        return new Table(header, found.heading().titles(), () -> rows.next(fields, header.width()));
    }

    private static HeaderSearch.Found<TopRow> headerOf(Sheet sheet, HeaderSearch search) {
        List<Line> top = new ArrayList<>();
        try (Stream<Row> stream = WorkbookFile.reading(sheet::openStream)) {
            var rows = new SheetRows(stream);
            for (Line line = rows.nextForShow();
                    line != null && top.size() < Heading.MAX_ROW;
                    line = rows.nextForShow()) {
                top.add(line);
            }
        }
        if (top.stream().map(Line::cells).allMatch(Line::isBlank)) {
            throw Unimportable.file(1, null, "empty_file", "The sheet is empty.");
        }
        return search.among(IntStream.range(0, top.size())
                .mapToObj(i ->
                        new TopRow(top.get(i).number(), Titles.in(top.get(i).cells()), top.subList(i + 1, top.size())))
                .iterator());
    }

    private @Nullable Line nextForShow() {
        return next(Map.of(), ColumnMatch.MAX_COLUMNS);
    }

    private @Nullable Line next(Map<Integer, Field> fields, int width) {
        return WorkbookFile.reading(rows::hasNext)
                ? WorkbookFile.reading(() -> lineOf(rows.next(), fields, width))
                : null;
    }

    private Line lineOf(Row row, Map<Integer, Field> fields, int width) {
        // A row need not say its number.
        number = Math.max(Math.addExact(number, 1), row.getRowNum());
        List<String> texts = new ArrayList<>();
        for (int place = 0; place < Math.min(width, row.getCellCount()); place++) {
            Cell cell = row.getCell(place);
            texts.add(cell == null ? "" : cells.textOf(cell, fields.get(place)));
        }
        return new Line(number, texts, false);
    }
}
