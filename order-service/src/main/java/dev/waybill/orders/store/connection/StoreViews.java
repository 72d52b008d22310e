package dev.waybill.orders.store.connection;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.WireName;
import dev.waybill.contracts.store.StoreKind;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.contracts.store.StoreView;
import dev.waybill.orders.store.StoreSettings;
import dev.waybill.servicekit.commit.Times;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.util.StringUtils;

/** Stores as the API shows them. */
@Repository
class StoreViews {

    private static final String SELECT = """
            select stores.*, poll.ended_at as last_poll_at, poll.fault_cause, poll.fault, poll.fault_since,
                   sweep.ended_at is not null and catalogue.ended_at is not null as done,
                   sweep.found as orders_found, catalogue.found as products_read,
                   (select count(*) from listed_store_problems where store_id = stores.id) as problems
            from stores
            left join store_walks poll on (poll.store_id, poll.list) = (id, 'changes')
            left join store_walks sweep on (sweep.store_id, sweep.list) = (id, 'open_orders')
            left join store_walks catalogue on (catalogue.store_id, catalogue.list) = (id, 'catalogue')
            where sealed_key is not null
            """;

    private final JdbcClient db;
    private final StoreJobs jobs;
    private final StoreSettings settings;

    StoreViews(JdbcClient db, StoreJobs jobs, StoreSettings settings) {
        this.db = db;
        this.jobs = jobs;
        this.settings = settings;
    }

    /** Oldest first. */
    List<StoreView> all() {
        return db
                .sql("select id from stores where sealed_key is not null order by id")
                .query((row, number) -> row.getObject(1, UUID.class))
                .list()
                .stream()
                .flatMap(id -> find(id).stream())
                .toList();
    }

    StoreView get(UUID id) {
        return find(id).orElseThrow(() -> Refusal.notFound("store " + id));
    }

    boolean hasOrders(UUID id) {
        return db.sql("select exists (select from store_orders where store_id = ? and order_id is not null)")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    /** At most once a minute, so that a burst of webhooks does not queue for the row. */
    void noteWebhook(UUID id) {
        db.sql("""
                update stores set last_webhook_at = now()
                where id = ? and (last_webhook_at is null or last_webhook_at < now() - interval '1 minute')
                """).param(id).update();
    }

    private Optional<StoreView> find(UUID id) {
        long toRead = jobs.count(StoreJobs.READS, id);
        long toWrite = jobs.count(StoreJobs.WRITES, id);
        return db.sql(SELECT + "and id = ?")
                .param(id)
                .query((row, number) -> view(row, toRead, toWrite))
                .optional();
    }

    private StoreView view(ResultSet row, long toRead, long toWrite) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        StoreStatus status = WireName.parse(StoreStatus.class, row.getString("status"));
        boolean started = status != StoreStatus.PREVIEW;
        Instant faultSince = started ? Times.orNull(row, "fault_since") : null;
        String path = StoreCallbackController.PATH + id;
        return new StoreView(
                id,
                row.getLong("version"),
                row.getString("name"),
                WireName.parse(StoreKind.class, row.getString("kind")),
                row.getString("url"),
                row.getString("key_ending"),
                status,
                Times.orNull(row, "since"),
                requireNonNull(Times.orNull(row, "created_at")),
                Times.orNull(row, "last_poll_at"),
                faultSince == null
                        ? null
                        : new StoreView.Fault(
                                WireName.parse(StoreView.Cause.class, row.getString("fault_cause")),
                                row.getString("fault"),
                                faultSince),
                started
                        ? new StoreView.Progress(
                                row.getBoolean("done"),
                                row.getLong("orders_found"),
                                row.getLong("products_read"),
                                toRead,
                                toWrite)
                        : null,
                row.getLong("problems"),
                new StoreView.Webhook(
                        path,
                        settings.publicUrl().isEmpty()
                                ? null
                                : StringUtils.trimTrailingCharacter(settings.publicUrl(), '/') + path,
                        row.getString("sealed_webhook_secret") != null,
                        Times.orNull(row, "last_webhook_at")));
    }
}
