package dev.waybill.orders.imports.staging;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.orders.imports.layout.Row;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Every row of the orders and products that an import has rejected. They go with its {@link Excerpts}. */
@Repository
public class RejectedRows {

    private static final int ROWS_AT_ONCE = 1000;

    private final JdbcClient db;

    RejectedRows(JdbcClient db) {
        this.db = db;
    }

    /** Of an item's rows, only the one at fault has a reason. */
    public record Rejected(Row row, @Nullable String reason) {}

    /** Copies, from the batch that is still staged, the items that hold these rows. */
    public void keep(UUID importId, int itemsDone, int itemCount, List<Integer> rowsAtFault) {
        if (rowsAtFault.isEmpty()) {
            return;
        }
        db.sql("""
                with batch as materialized (
                    select * from import_rows where import_id = :import and item > :done and item <= :done + :count)
                insert into import_rejected_rows (import_id, row_number, spills, cells)
                select import_id, row_number, spills, cells from batch
                where item in (select item from batch where row_number = any (:rows))
                  and exists (select from import_excerpts where import_id = :import for key share)
                """)
                .param("import", importId)
                .param("done", itemsDone)
                .param("count", itemCount)
                .param("rows", rowsAtFault.stream().mapToInt(Integer::intValue).toArray())
                .update();
    }

    /** The next few, as they stood in the file. Empty at the end. */
    public List<Rejected> after(UUID importId, int rowNumber) {
        return db.sql(ByteBudget.limit("octet_length(cells)", """
                select row_number, spills, cells, reason
                from import_rejected_rows left join import_problems using (import_id, row_number)
                where import_id = ? and row_number > ?
                order by row_number
                limit ?
                """))
                .params(importId, rowNumber, ROWS_AT_ONCE)
                .query(Portion.of((row, number) -> new Rejected(StagedRows.rowOf(row), row.getString("reason"))))
                .rows();
    }
}
