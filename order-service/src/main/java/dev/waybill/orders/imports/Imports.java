package dev.waybill.orders.imports;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.contracts.imports.ImportSummary;
import dev.waybill.contracts.imports.ImportSummary.Status;
import dev.waybill.orders.imports.Results.Taken;
import dev.waybill.orders.imports.layout.Header;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Times;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import java.nio.charset.Charset;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The imports and their progress. Whoever changes one locks it first, so two workers on one import take turns. */
@Repository
class Imports {

    private static final String SUMMARIES =
            "select *, exists (select from import_rejected_rows where import_id = id) as rejected_rows_kept from imports";

    private final JdbcClient db;

    Imports(JdbcClient db) {
        this.db = db;
    }

    void add(UUID id, ImportOptions options, String createdBy) {
        db.sql("""
                insert into imports (id, charset, dry_run, create_products, created_by, file_name, currency, sheet, cash_on_delivery)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(id, options.charset().name(), options.dryRun(), options.createProducts(), createdBy)
                .param(options.fileName())
                .param(Objects.toString(options.currency(), null))
                .param(options.sheet())
                .param(options.cashOnDelivery())
                .update();
    }

    /** Empty if it has ended. */
    Optional<RunningImport> lockRunning(UUID id) {
        return db.sql("select * from imports where id = ? and phase <> 'ended' for no key update")
                .param(id)
                .query(this::running)
                .optional();
    }

    /** Whether a file that came before this one is still to change products, or may turn out to. */
    boolean waitsForProducts(UUID id) {
        return db.sql("""
                        select * from imports
                        where phase <> 'ended' and not dry_run and created_at < (select created_at from imports where id = ?)
                        """).param(id).query(this::running).list().stream()
                .map(earlier -> Optional.ofNullable(earlier.header()))
                .anyMatch(header -> header.isEmpty() || header.get().layout().ofProducts());
    }

    /** False if the rows that are staged already were read under another header. */
    boolean stagesAs(UUID id, Header header, @Nullable String sheet) {
        return db.sql(
                                "update imports set staged_as = :digest, sheet = :sheet where id = :id and coalesce(staged_as, :digest) = :digest")
                        .param("digest", StoredJson.write(header).hashCode())
                        .param("sheet", sheet)
                        .param("id", id)
                        .update()
                > 0;
    }

    void reading(UUID id, int rows) {
        db.sql("update imports set phase = 'reading', rows = ? where id = ?")
                .params(rows, id)
                .update();
    }

    void read(UUID id, Header header, int items) {
        db.sql("update imports set phase = 'importing', header = ?, items = ? where id = ?")
                .params(StoredJson.write(header), items, id)
                .update();
    }

    void applied(UUID id, int itemsDone, Results results) {
        db.sql("""
                update imports
                set items_done = ?, created = created + ?, updated = updated + ?, duplicate = duplicate + ?,
                    skipped = skipped + ?, rejected = rejected + ?
                where id = ?
                """)
                .params(
                        itemsDone,
                        results.count(Taken.CREATED),
                        results.count(Taken.UPDATED),
                        results.count(Taken.DUPLICATE),
                        results.count(ImportProblem.Kind.SKIPPED),
                        results.count(ImportProblem.Kind.REJECTED),
                        id)
                .update();
    }

    void ended(UUID id, @Nullable String error) {
        db.sql("update imports set phase = 'ended', finished_at = clock_timestamp(), error = ? where id = ?")
                .param(error)
                .param(id)
                .update();
    }

    List<UUID> runningForDays(int days) {
        return db.sql("select id from imports where phase <> 'ended' and created_at < now() - make_interval(days => ?)")
                .param(days)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** With their problems. */
    void removeEndedDaysAgo(int days) {
        db.sql("delete from imports where finished_at < now() - make_interval(days => ?)")
                .param(days)
                .update();
    }

    ImportSummary get(UUID id) {
        return db.sql(SUMMARIES + " where id = ?")
                .param(id)
                .query(this::summary)
                .optional()
                .orElseThrow(() -> Refusal.notFound("import " + id));
    }

    /** Empty until the file has been read. */
    Optional<Header> headerOf(UUID id) {
        return db.sql("select header from imports where id = ? and header is not null")
                .param(id)
                .query(String.class)
                .optional()
                .map(header -> StoredJson.read(header, Header.class));
    }

    /** Newest first. */
    Page<ImportSummary> list(PageRequest page) {
        List<ImportSummary> found = db.sql(SUMMARIES + " where id < ? order by id desc limit ?")
                .params(page.after(UUID::fromString).orElse(Ids.HIGHEST), page.fetchSize())
                .query(this::summary)
                .list();
        return page.page(found, ImportSummary::id);
    }

    private RunningImport running(ResultSet row, int number) throws SQLException {
        String currency = row.getString("currency");
        var options = new ImportOptions(
                row.getString("file_name"),
                Charset.forName(row.getString("charset")),
                row.getString("sheet"),
                row.getBoolean("dry_run"),
                row.getBoolean("create_products"),
                row.getBoolean("cash_on_delivery"),
                currency == null ? null : Currency.getInstance(currency));
        return new RunningImport(
                row.getObject("id", UUID.class),
                options,
                row.getString("created_by"),
                header(row),
                row.getInt("rows"),
                row.getInt("items"),
                row.getInt("items_done"));
    }

    private ImportSummary summary(ResultSet row, int number) throws SQLException {
        Header header = header(row);
        String error = row.getString("error");
        Instant finishedAt = Times.orNull(row, "finished_at");
        Status ended = error == null ? Status.DONE : Status.FAILED;
        Status status = finishedAt == null ? Status.RUNNING : ended;
        return new ImportSummary(
                row.getObject("id", UUID.class),
                status,
                WireName.parse(ImportSummary.Phase.class, row.getString("phase")),
                status == Status.DONE ? 100 : 100 * row.getInt("items_done") / Math.max(1, row.getInt("items")),
                header == null ? null : header.layout().toContract(),
                header == null ? null : header.readAs(),
                row.getString("file_name"),
                row.getString("sheet"),
                row.getBoolean("dry_run"),
                row.getBoolean("create_products"),
                row.getBoolean("cash_on_delivery"),
                row.getString("currency"),
                row.getInt("rows"),
                row.getInt("created"),
                row.getInt("updated"),
                row.getInt("duplicate"),
                row.getInt("skipped"),
                row.getInt("rejected"),
                header == null ? List.of() : header.firstIgnored(),
                status == Status.DONE && header != null ? warning(row, header) : null,
                row.getBoolean("rejected_rows_kept"),
                error,
                row.getString("created_by"),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                finishedAt);
    }

    private static @Nullable String warning(ResultSet row, Header header) throws SQLException {
        if (row.getInt("rows") == 0) {
            return "The file has a header, and no rows below it.";
        }
        boolean changedNothing = row.getInt("created") + row.getInt("updated") == 0;
        return header.layout().ofProducts()
                        && changedNothing
                        && !header.ignored().isEmpty()
                ? "The file changes nothing, and these of its columns were not understood: "
                        + String.join(", ", header.firstIgnored())
                        + ". A count belongs in a column named on_hand, and a weight in weight_grams, weight_kg, weight_lb or weight_oz."
                : null;
    }

    private @Nullable Header header(ResultSet row) throws SQLException {
        String header = row.getString("header");
        return header == null ? null : StoredJson.read(header, Header.class);
    }
}
