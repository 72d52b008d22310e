package dev.waybill.orders.imports.staging;

import static java.util.stream.Collectors.toMap;

import dev.waybill.orders.imports.layout.Field;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.LooseLine;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.servicekit.commit.Columns;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Whom a file's {@link LooseLine}s are for, so that the orders they may belong to are found wherever those stand. */
@Repository
public class LooseLines {

    private final JdbcClient db;

    LooseLines(JdbcClient db) {
        this.db = db;
    }

    private record Clue(String clue, int rowNumber) {}

    /** Those that concern a batch. */
    public record Found(Map<String, Integer> rowsByClue) {

        public void requireNoneFor(Item order) {
            if (rowsByClue.isEmpty()) {
                return;
            }
            cluesOf(order)
                    .map(rowsByClue::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(row -> {
                        throw order.rejected(
                                Field.REFERENCE,
                                "may_be_incomplete",
                                "is missing in row " + row
                                        + ", which has this order's name or street and may be one of its lines."
                                        + " Give that row its order's reference, or remove it");
                    });
        }
    }

    /** Keeps the loose ones among the rows. */
    public void add(UUID importId, Header header, List<Row> rows) {
        List<Clue> clues = rows.stream()
                .filter(row -> LooseLine.is(header, row))
                .flatMap(row -> LooseLine.clues(header, row).stream().map(clue -> new Clue(clue, row.number())))
                .toList();
        if (clues.isEmpty()) {
            return;
        }
        db.sql("""
                insert into import_loose_lines (import_id, clue, row_number)
                select ?, * from unnest(?::text[], ?::integer[])
                on conflict do nothing
                """)
                .param(importId)
                .params(Columns.of(clues).and(Clue::clue).and(Clue::rowNumber).arrays())
                .update();
    }

    public Found concerning(UUID importId, List<Item> orders) {
        boolean any = db.sql("select exists (select from import_loose_lines where import_id = ?)")
                .param(importId)
                .query(Boolean.class)
                .single();
        if (!any) {
            return new Found(Map.of());
        }
        return new Found(db
                .sql("select clue, row_number from import_loose_lines where import_id = ? and clue = any (?)")
                .params(
                        importId,
                        orders.stream().flatMap(LooseLines::cluesOf).distinct().toArray(String[]::new))
                .query((row, number) -> new Clue(row.getString("clue"), row.getInt("row_number")))
                .list()
                .stream()
                .collect(toMap(Clue::clue, Clue::rowNumber)));
    }

    public void remove(UUID importId) {
        db.sql("delete from import_loose_lines where import_id = ?")
                .param(importId)
                .update();
    }

    private static Stream<String> cluesOf(Item order) {
        return order.rows().stream().flatMap(row -> LooseLine.clues(order.header(), row).stream());
    }
}
