package dev.waybill.orders.webhook;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.webhook.DeliveryStatus;
import dev.waybill.contracts.webhook.Unsent;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.Times;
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

    WebhookDelivery get(UUID endpointId, UUID id) {
        return db.sql(SELECT + "where endpoint_id = ? and id = ?")
                .params(endpointId, id)
                .query(DeliveryLog::delivery)
                .optional()
                .orElseThrow(() -> Refusal.notFound("delivery " + id + " to this endpoint"));
    }

    /** Newest first. */
    Page<WebhookDelivery> list(UUID endpointId, @Nullable DeliveryStatus status, PageRequest page) {
        List<WebhookDelivery> rows = db.sql(SELECT + """
                where endpoint_id = :endpoint and id < :before and (:status::text is null or status = :status)
                order by id desc
                limit :limit
                """)
                .param("endpoint", endpointId)
                .param("before", page.after(UUID::fromString).orElse(Ids.HIGHEST))
                .param("status", status == null ? null : status.wireName())
                .param("limit", page.fetchSize())
                .query(DeliveryLog::delivery)
                .list();
        return page.page(rows, WebhookDelivery::id);
    }

    /** Oldest first. */
    Page<WebhookDelivery.Attempt> attempts(UUID deliveryId, PageRequest page) {
        List<WebhookDelivery.Attempt> rows = db.sql(
                        "select * from webhook_attempts where delivery_id = ? and id > ? order by id limit ?")
                .params(deliveryId, page.after(Long::valueOf).orElse(0L), page.fetchSize())
                .query(WebhookDelivery.Attempt.class)
                .list();
        return page.page(rows, WebhookDelivery.Attempt::id);
    }

    Unsent unsent(UUID endpointId) {
        return db.sql("""
                select counts.*, not_kept, not_kept_until
                from webhook_endpoints,
                     (select count(*) filter (where status = 'failed') as waiting,
                             count(*) filter (where status = 'pending' and attempts = 0) as untried,
                             count(*) filter (where status = 'pending' and attempts > 0) as retrying
                      from webhook_deliveries where endpoint_id = :id and status <> 'delivered') as counts
                where id = :id
                """)
                .param("id", endpointId)
                .query((row, number) -> new Unsent(
                        row.getLong("waiting"),
                        row.getLong("untried"),
                        row.getLong("retrying"),
                        row.getLong("not_kept"),
                        Times.orNull(row, "not_kept_until")))
                .optional()
                .orElseThrow(() -> Refusal.notFound("webhook endpoint " + endpointId));
    }

    /** An endpoint counts the events that it loses this way without having had them. */
    @Scheduled(initialDelayString = "2m", fixedDelayString = "10m")
    void forgetOld() {
        UUID firstKept = Ids.lowestAt(Instant.now().minus(settings.retention()));
        int removed;
        do {
            removed = db.sql("""
                    with removed as (
                        delete from webhook_deliveries
                        where id = any (array(
                            select id from webhook_deliveries
                            where id < ? and (status <> 'pending' or endpoint_id not in (select id from webhook_endpoints))
                            order by id
                            limit ?
                            for update skip locked))
                        returning endpoint_id, status, created_at
                    ), counted as (
                        update webhook_endpoints
                        set not_kept = not_kept + unsent.events, not_kept_until = greatest(not_kept_until, unsent.newest)
                        from (select endpoint_id, count(*) as events, max(created_at) as newest
                              from removed where status = 'failed' group by endpoint_id) as unsent
                        where id = unsent.endpoint_id
                    )
                    select count(*) from removed
                    """)
                    .params(firstKept, REMOVED_AT_ONCE)
                    .query(Integer.class)
                    .single();
        } while (removed == REMOVED_AT_ONCE);
    }

    private static WebhookDelivery delivery(ResultSet row, int number) throws SQLException {
        return new WebhookDelivery(
                row.getObject("id", UUID.class),
                row.getObject("endpoint_id", UUID.class),
                row.getString("event"),
                row.getObject("order_id", UUID.class),
                WireName.parse(DeliveryStatus.class, row.getString("status")),
                row.getInt("attempts"),
                row.getString("last_error"),
                Times.orNull(row, "next_attempt_at"),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }
}
