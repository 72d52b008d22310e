package dev.waybill.delivery.printing;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.bench.PrintRun;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Remembers what was printed together, for as long as somebody may want it again. */
@Repository
class PrintRuns {

    private static final Duration KEPT = Duration.ofDays(30);

    private final JdbcClient db;
    private final DatabaseClock clock;

    PrintRuns(JdbcClient db, DatabaseClock clock) {
        this.db = db;
        this.clock = clock;
    }

    void add(PrintRun run) {
        db.sql("insert into print_runs (id, run) values (?, ?::json)")
                .params(run.id(), StoredJson.write(run))
                .update();
    }

    PrintRun get(UUID id) {
        return db.sql("select run from print_runs where id = ?")
                .param(id)
                .query(PrintRuns::read)
                .optional()
                .orElseThrow(() -> Refusal.notFound("print run " + id));
    }

    Page<PrintRun> newestFirst(PageRequest page) {
        Portion<PrintRun> runs = db.sql(ByteBudget.limit("octet_length(run::text)", """
                        select run from print_runs where :before::uuid is null or id < :before order by id desc limit :limit
                        """))
                .param("before", page.after(UUID::fromString).orElse(null))
                .param("limit", page.fetchSize())
                .query(Portion.of(PrintRuns::read));
        return page.page(runs, PrintRun::id);
    }

    @Scheduled(initialDelayString = "5m", fixedDelayString = "1h")
    void forgetOldRuns() {
        db.sql("delete from print_runs where id < ?")
                .param(Ids.lowestAt(clock.now().minus(KEPT)))
                .update();
    }

    private static PrintRun read(ResultSet row, int number) throws SQLException {
        return StoredJson.read(row.getString("run"), PrintRun.class);
    }
}
