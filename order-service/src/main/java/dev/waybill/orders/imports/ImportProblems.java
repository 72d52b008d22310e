package dev.waybill.orders.imports;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.orders.imports.layout.ImportProblem;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.paging.PageRequest;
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
                insert into import_problems (import_id, row_number, column_name, reference, outcome, code, reason)
                select ?, * from unnest(?::integer[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[])
                """)
                .param(importId)
                .params(Columns.of(problems)
                        .and(ImportProblem::row)
                        .and(ImportProblem::column)
                        .and(ImportProblem::reference)
                        .and(problem -> problem.outcome().wireName())
                        .and(ImportProblem::code)
                        .and(ImportProblem::reason)
                        .arrays())
                .update();
    }

    /** By row. */
    Page<ImportProblem> list(UUID importId, ImportProblem.@Nullable Kind outcome, PageRequest page) {
        List<ImportProblem> found = db.sql("""
                select * from import_problems
                where import_id = :import and row_number > :after and (:outcome::text is null or outcome = :outcome)
                order by row_number
                limit :limit
                """)
                .param("import", importId)
                .param("after", page.after(Integer::valueOf).orElse(0))
                .param("outcome", outcome == null ? null : outcome.wireName())
                .param("limit", page.fetchSize())
                .query((row, number) -> new ImportProblem(
                        row.getInt("row_number"),
                        row.getString("column_name"),
                        row.getString("reference"),
                        WireName.parse(ImportProblem.Kind.class, row.getString("outcome")),
                        row.getString("code"),
                        row.getString("reason")))
                .list();
        return page.page(found, ImportProblem::row);
    }
}
