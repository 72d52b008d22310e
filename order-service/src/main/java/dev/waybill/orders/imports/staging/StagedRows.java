package dev.waybill.orders.imports.staging;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Row;
import dev.waybill.servicekit.commit.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.json.JsonMapper;

/** Rows that have been read and not yet applied. Their key sorts them by item, which brings an order's rows together. */
@Repository
public class StagedRows {

    /** A batch holds the locks on its products, for which intake may be waiting. */
    private static final int ITEMS_PER_BATCH = 500;

    /** Not the service's own mapper, which refuses a NUL. Such a cell must reach its order, to be named there. */
    private static final JsonMapper JSON = JsonMapper.shared();

    /** Bounded on both sides, so that a batch is cheap also when the planner knows nothing of this import yet. */
    private static final String ROWS_OF_ITEMS = """
            select item, row_number, spills, cells from import_rows
            where import_id = ? and item > ? and item <= ?
            order by item, row_number
            limit ?
            """;

    private final JdbcClient db;

    StagedRows(JdbcClient db) {
        this.db = db;
    }

    public record Staged(int item, Row row) {}

    public void add(UUID importId, List<Staged> rows) {
        db.sql("""
                insert into import_rows (import_id, item, row_number, spills, cells)
                select ?, * from unnest(?::integer[], ?::integer[], ?::boolean[], ?::text[])
                """)
                .param(importId)
                .params(Columns.of(rows)
                        .and(Staged::item)
                        .and(staged -> staged.row().number())
                        .and(staged -> staged.row().spills())
                        .and(staged -> JSON.writeValueAsString(staged.row().cells()))
                        .arrays())
                .update();
    }

    /** The next items, each whole. One that fills a batch comes alone, and with at most one row too many. */
    public List<Item> after(UUID importId, int itemsDone, Header header) {
        Portion<Staged> first = db.sql(ByteBudget.limit("octet_length(cells)", ROWS_OF_ITEMS))
                .params(importId, itemsDone, itemsDone + ITEMS_PER_BATCH, Item.MAX_ROWS + 1)
                .query(Portion.of(StagedRows::staged));
        NavigableMap<Integer, List<Row>> items = new TreeMap<>();
        first.rows()
                .forEach(staged -> items.computeIfAbsent(staged.item(), item -> new ArrayList<>())
                        .add(staged.row()));
        boolean lastMayBeCut = first.cutShort() || first.rows().size() > Item.MAX_ROWS;
        if (lastMayBeCut && items.size() > 1) {
            items.remove(items.lastKey());
        } else if (first.cutShort()) {
            items.put(items.firstKey(), rowsOf(importId, items.firstKey()));
        }
        return items.values().stream().map(itsRows -> new Item(header, itsRows)).toList();
    }

    public void remove(UUID importId, int itemsDone, int count) {
        db.sql("delete from import_rows where import_id = ? and item > ? and item <= ?")
                .params(importId, itemsDone, itemsDone + count)
                .update();
    }

    public void remove(UUID importId) {
        db.sql("delete from import_rows where import_id = ?").param(importId).update();
    }

    private List<Row> rowsOf(UUID importId, int item) {
        return db.sql(ROWS_OF_ITEMS)
                .withFetchSize(100)
                .params(importId, item - 1, item, Item.MAX_ROWS + 1)
                .query((row, number) -> staged(row, number).row())
                .list();
    }

    private static Staged staged(ResultSet row, int number) throws SQLException {
        return new Staged(row.getInt("item"), rowOf(row));
    }

    static Row rowOf(ResultSet row) throws SQLException {
        return new Row(
                row.getInt("row_number"),
                List.of(JSON.readValue(row.getString("cells"), String[].class)),
                row.getBoolean("spills"));
    }
}
