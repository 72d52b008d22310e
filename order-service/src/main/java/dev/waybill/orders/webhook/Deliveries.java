package dev.waybill.orders.webhook;

import dev.waybill.contracts.webhook.DeliveryStatus;
import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.contracts.webhook.WebhookDelivery;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.orders.http.Answer;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.StoredJson;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Writes deliveries. One that becomes pending gets its job in the same transaction. */
@Repository
class Deliveries {

    record New(
            UUID id,
            String event,
            @Nullable UUID orderId,
            String body,
            @Nullable String traceparent) {}

    /** A job's payload. */
    record Ticket(UUID deliveryId) {}

    /** A pending delivery, with its endpoint as that is now. */
    record Due(
            UUID id,
            UUID endpointId,
            String event,
            String body,
            int attempts,
            String url,
            List<String> secrets,
            boolean enabled) {}

    /** How an attempt ended, and the wait until the next, if there is to be one. */
    record Result(UUID id, Answer answer, @Nullable Duration nextIn) {

        DeliveryStatus status() {
            if (answer.succeeded()) {
                return DeliveryStatus.DELIVERED;
            }
            return nextIn == null ? DeliveryStatus.FAILED : DeliveryStatus.PENDING;
        }
    }

    private final JdbcClient db;
    private final Jobs jobs;

    Deliveries(JdbcClient db, Jobs jobs) {
        this.db = db;
        this.jobs = jobs;
    }

    void add(UUID endpointId, List<New> deliveries) {
        if (deliveries.isEmpty()) {
            return;
        }
        db.sql("""
                insert into webhook_deliveries (endpoint_id, id, event, order_id, body)
                select ?, * from unnest(?::uuid[], ?::text[], ?::uuid[], ?::text[])
                """).param(endpointId).params(columnsOf(deliveries)).update();
        jobs.add(
                Endpoint.queueOf(endpointId),
                deliveries.stream()
                        .map(delivery -> jobFor(delivery.id()).traceparent(delivery.traceparent()))
                        .toList());
    }

    /** For an endpoint that is disabled: they have failed without an attempt, and so can be resent. */
    void keep(UUID endpointId, List<New> deliveries) {
        if (deliveries.isEmpty()) {
            return;
        }
        db.sql("""
                insert into webhook_deliveries (endpoint_id, status, last_error, next_attempt_at, id, event, order_id, body)
                select ?, 'failed', ?, null, * from unnest(?::uuid[], ?::text[], ?::uuid[], ?::text[])
                """)
                .params(endpointId, WebhookDelivery.WHILE_DISABLED)
                .params(columnsOf(deliveries))
                .update();
    }

    /** Gives them all their attempts again, the first of them now. */
    void restart(UUID endpointId, List<UUID> ids) {
        db.sql("""
                update webhook_deliveries set status = 'pending', attempts = 0, next_attempt_at = now()
                where id in (select id from webhook_deliveries where id = any (?) order by id for update)
                """).param(ids.toArray(UUID[]::new)).update();
        jobs.add(Endpoint.queueOf(endpointId), ids.stream().map(this::jobFor).toList());
    }

    /** A failed job counts, since a person can still retry it. One that is being changed is left for the next time. */
    void failThoseWithoutAJob(UUID endpointId) {
        db.sql("""
                with abandoned as materialized (
                    select id, next_attempt_at from webhook_deliveries d
                    where endpoint_id = :endpoint and status = 'pending'
                      and not exists (select from messaging.jobs where queue = :queue and dedupe_key = d.id::text)
                      and not exists (select from messaging.failed_jobs where queue = :queue and dedupe_key = d.id::text)
                ), locked as materialized (
                    select id from webhook_deliveries join abandoned using (id, next_attempt_at)
                    where status = 'pending'
                    for update of webhook_deliveries skip locked
                )
                update webhook_deliveries
                set status = 'failed', next_attempt_at = null, last_error = 'Its job failed, and was discarded.'
                where id in (select id from locked)
                """)
                .param("endpoint", endpointId)
                .param("queue", Endpoint.queueOf(endpointId))
                .update();
    }

    /** Those that have failed for good or wait for another attempt, by id. */
    List<UUID> failing(UUID endpointId, UUID after, int limit) {
        return db.sql("""
                select id from webhook_deliveries
                where endpoint_id = ? and id > ? and status <> 'delivered' and (status = 'failed' or attempts > 0)
                order by id
                limit ?
                """)
                .params(endpointId, after, limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** The oldest of them. Each endpoint has batches of its own in flight, so one gets an eighth of the budget. */
    Portion<Due> due(Collection<UUID> ids) {
        return db.sql(ByteBudget.limit("8 * octet_length(body)", """
                select d.id, endpoint_id, event, body, attempts, url, disabled_reason is null as enabled,
                       array_remove(array[secret, case when previous_secret_until > now() then previous_secret end], null) as secrets
                from webhook_deliveries d join webhook_endpoints e on e.id = d.endpoint_id
                where d.id = any (?) and status = 'pending'
                order by d.id
                """))
                .param(ids.toArray(UUID[]::new))
                .query(Portion.of((row, number) -> new Due(
                        row.getObject("id", UUID.class),
                        row.getObject("endpoint_id", UUID.class),
                        row.getString("event"),
                        row.getString("body"),
                        row.getInt("attempts"),
                        row.getString("url"),
                        List.of((String[]) row.getArray("secrets").getArray()),
                        row.getBoolean("enabled"))));
    }

    void store(List<Result> results) {
        db.sql("""
                with result as (
                    select * from unnest(?::uuid[], ?::text[], ?::integer[], ?::text[], ?::bigint[], ?::bigint[])
                        as result (id, status, http_status, error, duration_ms, next_in_ms)
                ), locked as materialized (
                    select id from webhook_deliveries where id = any (array(select id from result)) order by id for update
                ), changed as (
                    update webhook_deliveries d
                    set status = result.status, attempts = attempts + 1, last_error = result.error,
                        next_attempt_at = now() + next_in_ms * interval '1 millisecond'
                    from result join locked using (id)
                    where d.id = result.id
                )
                insert into webhook_attempts (delivery_id, at, http_status, error, duration_ms)
                select id, now() - duration_ms * interval '1 millisecond', nullif(http_status, 0), error, duration_ms
                from result join locked using (id)
                """)
                .params(Columns.of(results)
                        .and(Result::id)
                        .and(result -> result.status().wireName())
                        .and(result -> result.answer().status())
                        .and(result -> result.answer().succeeded()
                                ? null
                                : result.answer().summary())
                        .and(result -> result.answer().took().toMillis())
                        .and(result ->
                                result.nextIn() == null ? null : result.nextIn().toMillis())
                        .arrays())
                .update();
    }

    private static List<Object> columnsOf(List<New> deliveries) {
        return Columns.of(deliveries)
                .and(New::id)
                .and(New::event)
                .and(New::orderId)
                .and(New::body)
                .arrays();
    }

    /** The key makes a resend take over the job that is waiting, if there is one. */
    private NewJob jobFor(UUID id) {
        return NewJob.of(StoredJson.write(new Ticket(id))).dedupeKey(id.toString());
    }
}
