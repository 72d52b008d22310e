package dev.waybill.orders.imports.table;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.orders.imports.layout.SpreadsheetText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A {@link Row} with its cells as they stand in the file. */
public record Line(int number, List<String> cells, boolean spills) {

    /** The cells of other columns are kept only to be given back, so a row of long descriptions is shortened to this. */
    private static final int MAX_UNREAD_CHARACTERS = 4000;

    /** As far as it was kept. */
    public static Line of(Row row, Header header) {
        Map<Integer, Field> fields = header.fieldsByPlace();
        Iterator<String> unread = row.cells().listIterator(fields.size());
        List<String> cells = new ArrayList<>();
        for (int place = 0; place < header.width() || unread.hasNext(); place++) {
            Field field = fields.get(place);
            if (field != null) {
                cells.add(header.cell(row, field));
            } else {
                cells.add(unread.hasNext() ? unread.next() : "");
            }
        }
        return new Line(row.number(), cells, row.spills());
    }

    Row toRow(Header header, Set<Integer> placesRead) {
        List<String> kept = new ArrayList<>(Collections.nCopies(placesRead.size(), ""));
        header.columns()
                .forEach((field, column) ->
                        kept.set(column.inRow(), cut(cell(column.inFile()), field.maxCellLength() + 1)));
        int room = MAX_UNREAD_CHARACTERS;
        int end = kept.size();
        for (int place = 0; place < Math.min(cells.size(), ColumnMatch.MAX_COLUMNS); place++) {
            if (!placesRead.contains(place)) {
                String cell = cut(cell(place), Math.min(room, Row.MAX_CELL_LENGTH));
                room -= cell.length();
                kept.add(cell);
                end = cell.isEmpty() ? end : kept.size();
            }
        }
        return new Row(number, List.copyOf(kept.subList(0, end)), spills);
    }

    String cell(int place) {
        return place < cells.size() ? cells.get(place) : "";
    }

    static boolean isBlank(List<String> cells) {
        return cells.stream().allMatch(cell -> SpreadsheetText.clean(cell).isEmpty());
    }

    private static String cut(String cell, int length) {
        return cell.substring(0, Math.min(cell.length(), length));
    }
}
