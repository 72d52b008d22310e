package dev.waybill.orders.imports;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** One problem for each item that an import left out. */
@Repository
class ImportProblems {

    private final JdbcClient db;

    ImportProblems(JdbcClient db) {
        this.db = db;
    }

    void add(UUID importId, List<ImportProblem> problems) {
        if (problems.isEmpty()) {
            return;
        }
        db.sql("""
                insert into import_problems (import_id, row_number, column_name, reference, outcome, code, reason, order_id)
                select ?, * from unnest(?::integer[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::uuid[])
                """)
                .param(importId)
                .params(Columns.of(problems)
                        .and(ImportProblem::row)
                        .and(ImportProblem::column)
                        .and(ImportProblem::reference)
                        .and(problem -> problem.outcome().wireName())
                        .and(ImportProblem::code)
                        .and(ImportProblem::reason)
                        .and(ImportProblem::orderId)
                        .arrays())
                .update();
    }

    /** By row. */
    Page<ImportProblem> list(UUID importId, ImportProblem.@Nullable Kind outcome, PageRequest page) {
        List<ImportProblem> found = db.sql("""
                select *, (select status from order_states where order_id = problem.order_id) as order_status
                from import_problems as problem
                where import_id = :import and row_number > :after and (:outcome::text is null or outcome = :outcome)
                order by row_number
                limit :limit
                """)
                .param("import", importId)
                .param("after", page.after(Integer::valueOf).orElse(0))
                .param("outcome", outcome == null ? null : outcome.wireName())
                .param("limit", page.fetchSize())
                .query(ImportProblems::problem)
                .list();
        return page.page(found, ImportProblem::row);
    }

    private static ImportProblem problem(ResultSet row, int number) throws SQLException {
        String orderStatus = row.getString("order_status");
        return new ImportProblem(
                row.getInt("row_number"),
                row.getString("column_name"),
                row.getString("reference"),
                WireName.parse(ImportProblem.Kind.class, row.getString("outcome")),
                row.getString("code"),
                row.getString("reason"),
                row.getObject("order_id", UUID.class),
                orderStatus == null ? null : WireName.parse(OrderStatus.class, orderStatus));
    }
}
