package dev.waybill.orders.webhook;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Reads deliveries and their attempts, and forgets old ones. */
@Repository
class DeliveryLog {

    private static final int REMOVED_AT_ONCE = 5000;
    private static final UUID LAST_ID = new UUID(-1, -1);
    private static final String SELECT = """
            select id, endpoint_id, event, order_id, status, attempts, last_error, next_attempt_at, created_at
            from webhook_deliveries
            """;

    private final JdbcClient db;
    private final WebhookSettings settings;

    DeliveryLog(JdbcClient db, WebhookSettings settings) {
        this.db = db;
        this.settings = settings;
    }

    Delivery get(UUID endpointId, UUID id) {
        return db.sql(SELECT + "where endpoint_id = ? and id = ?")
                .params(endpointId, id)
                .query(DeliveryLog::delivery)
                .optional()
                .orElseThrow(() -> Refusal.notFound("delivery " + id + " to this endpoint"));
    }

    /** Newest first. */
    Page<Delivery> list(UUID endpointId, @Nullable DeliveryStatus status, PageRequest page) {
        List<Delivery> rows = db.sql(SELECT + """
                where endpoint_id = :endpoint and id < :before and (:status::text is null or status = :status)
                order by id desc
                limit :limit
                """)
                .param("endpoint", endpointId)
                .param("before", page.after(UUID::fromString).orElse(LAST_ID))
                .param("status", status == null ? null : status.wireName())
                .param("limit", page.fetchSize())
                .query(DeliveryLog::delivery)
                .list();
        return page.page(rows, Delivery::id);
    }

    /** Oldest first. */
    Page<Delivery.Attempt> attempts(UUID deliveryId, PageRequest page) {
        List<Delivery.Attempt> rows = db.sql(
                        "select * from webhook_attempts where delivery_id = ? and id > ? order by id limit ?")
                .params(deliveryId, page.after(Long::valueOf).orElse(0L), page.fetchSize())
                .query(Delivery.Attempt.class)
                .list();
        return page.page(rows, Delivery.Attempt::id);
    }

    @Scheduled(initialDelayString = "2m", fixedDelayString = "10m")
    void forgetOld() {
        UUID firstKept = Ids.lowestAt(Instant.now().minus(settings.retention()));
        int removed;
        do {
            removed = db.sql("""
                    delete from webhook_deliveries
                    where id = any (array(
                        select id from webhook_deliveries
                        where id < ? and (status <> 'pending' or endpoint_id not in (select id from webhook_endpoints))
                        order by id
                        limit ?
                        for update skip locked))
                    """).params(firstKept, REMOVED_AT_ONCE).update();
        } while (removed == REMOVED_AT_ONCE);
    }

    private static Delivery delivery(ResultSet row, int number) throws SQLException {
        OffsetDateTime next = row.getObject("next_attempt_at", OffsetDateTime.class);
        return new Delivery(
                row.getObject("id", UUID.class),
                row.getObject("endpoint_id", UUID.class),
                row.getString("event"),
                row.getObject("order_id", UUID.class),
                WireName.parse(DeliveryStatus.class, row.getString("status")),
                row.getInt("attempts"),
                row.getString("last_error"),
                next == null ? null : next.toInstant(),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }
}
