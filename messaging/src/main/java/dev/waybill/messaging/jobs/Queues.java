package dev.waybill.messaging.jobs;

import dev.waybill.messaging.jobs.engine.SqlTimes;
import dev.waybill.messaging.jobs.engine.Wakeups;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.Assert;

/** Watches and steers queues. A change joins the caller's transaction, and creates the queue if it is new. */
public final class Queues {

    private static final String STATUS = """
            select q.name, q.paused, q.max_attempts, q.rate_max, q.rate_per_ms,
                   q.default_max_attempts, q.default_rate_max, q.default_rate_per_ms,
                   q.chosen_max_attempts, q.chosen_rate_max, q.chosen_rate_per_ms,
                   case when q.held_until > statement_timestamp() then q.held_until end as held_until,
                   case when q.held_until > statement_timestamp() then q.hold_reason end as hold_reason,
                   free.due + leased.stalled as waiting, free.total - free.due as delayed,
                   leased.total - leased.stalled as running,
                   (select count(*) from messaging.failed_jobs where queue = q.name) as failed,
                   greatest(extract(epoch from statement_timestamp() - least(free.first, leased.first)) * 1000, 0)::bigint
                       as oldest_ms
            from messaging.job_queues q,
            lateral (select count(*) as total, count(*) filter (where run_at <= statement_timestamp()) as due,
                            min(run_at) as first
                     from messaging.jobs where queue = q.name and leased_until is null) free,
            lateral (select count(*) as total, count(*) filter (where leased_until <= statement_timestamp()) as stalled,
                            min(leased_until) as first
                     from messaging.jobs where queue = q.name and leased_until is not null) leased
            """;

    private final JdbcClient jdbc;
    private final Wakeups wakeups;

    public Queues(JdbcClient jdbc, Wakeups wakeups) {
        this.jdbc = jdbc;
        this.wakeups = wakeups;
    }

    public Optional<QueueStatus> find(String queue) {
        return jdbc.sql(STATUS + "where q.name = ?")
                .param(queue)
                .query(Queues::status)
                .optional();
    }

    /** Keeps its settings as they are until the transaction ends. */
    public Optional<QueueStatus> lock(String queue) {
        return jdbc.sql(STATUS + "where q.name = ? for no key update of q")
                .param(queue)
                .query(Queues::status)
                .optional();
    }

    public boolean exists(String queue) {
        return jdbc.sql("select exists (select from messaging.job_queues where name = ?)")
                .param(queue)
                .query(Boolean.class)
                .single();
    }

    /** By name, starting after the given one. */
    public List<QueueStatus> list(String after, int limit) {
        return jdbc.sql(STATUS + "where q.name > ? order by q.name limit ?")
                .params(after, limit)
                .query(Queues::status)
                .list();
    }

    public List<QueueStatus> all() {
        return list("", Integer.MAX_VALUE);
    }

    public OpenTransactions openTransactions() {
        return OpenTransactions.in(jdbc);
    }

    public void create(String queue) {
        jdbc.sql("insert into messaging.job_queues (name) values (?) on conflict do nothing")
                .param(QueueNames.check(queue))
                .update();
    }

    /** A paused queue takes jobs and hands out none. Jobs that run go on. */
    public void setPaused(String queue, boolean paused) {
        change(queue, "paused = ?", paused);
    }

    /** Null goes back to the queue's default. */
    public void setMaxAttempts(String queue, @Nullable Integer attempts) {
        Assert.isTrue(attempts == null || attempts >= 1, "A job needs at least one attempt");
        change(queue, "chosen_max_attempts = ?::integer", attempts);
    }

    /** Null goes back to the queue's default, which is no limit unless its handler has one. */
    public void setRateLimit(String queue, @Nullable RateLimit limit) {
        change(queue, "chosen_rate_max = ?::integer, chosen_rate_per_ms = ?::bigint", maxOf(limit), millisOf(limit));
    }

    /**
     * Hands out no jobs for a while, because of a fault that would fail them all. Returns whether this began the hold, so
     * that of the handlers that meet the fault together, one reports it.
     */
    public boolean hold(String queue, Duration time, String reason) {
        create(queue);
        return jdbc.sql("""
                update messaging.job_queues
                set held_until = clock_timestamp() + ? * interval '1 millisecond', hold_reason = ?
                where name = ? and (held_until is null or held_until <= clock_timestamp())
                """).params(time.toMillis(), reason, queue).update() > 0;
    }

    public void endHold(String queue) {
        change(queue, "held_until = null, hold_reason = null");
    }

    /** Deletes the queue with its settings and all its jobs. Returns whether it existed. */
    public boolean delete(String queue) {
        return jdbc.sql("""
                with live as (
                    delete from messaging.jobs where id in (
                        select id from messaging.jobs
                        where (queue = :queue and leased_until is null) or (queue = :queue and leased_until is not null)
                        order by dedupe_key nulls first, id
                        for update)
                ), failed as (
                    delete from messaging.failed_jobs where queue = :queue
                )
                delete from messaging.job_queues where name = :queue
                """).param("queue", queue).update() > 0;
    }

    public void declare(String queue, WorkerSettings settings) {
        change(
                queue,
                "default_max_attempts = ?, default_rate_max = ?::integer, default_rate_per_ms = ?::bigint",
                settings.maxAttempts(),
                maxOf(settings.rateLimit()),
                millisOf(settings.rateLimit()));
    }

    public List<String> namesStartingWith(String prefix) {
        return jdbc.sql("select name from messaging.job_queues where starts_with(name, ?)")
                .param(prefix)
                .query((row, n) -> row.getString(1))
                .list();
    }

    private void change(String queue, String assignments, @Nullable Object... values) {
        create(queue);
        jdbc.sql("update messaging.job_queues set " + assignments + " where name = ?")
                .params(Arrays.asList(values))
                .param(queue)
                .update();
        wakeups.announce(queue);
    }

    private static @Nullable Integer maxOf(@Nullable RateLimit limit) {
        return limit == null ? null : limit.max();
    }

    private static @Nullable Long millisOf(@Nullable RateLimit limit) {
        return limit == null ? null : limit.per().toMillis();
    }

    private static Limits limitsIn(ResultSet row, String layer) throws SQLException {
        return new Limits(row.getObject(layer + "max_attempts", Integer.class), rateIn(row, layer));
    }

    private static @Nullable RateLimit rateIn(ResultSet row, String layer) throws SQLException {
        int max = row.getInt(layer + "rate_max");
        return max == 0 ? null : new RateLimit(max, Duration.ofMillis(row.getLong(layer + "rate_per_ms")));
    }

    private static QueueStatus status(ResultSet row, int n) throws SQLException {
        return new QueueStatus(
                row.getString("name"),
                row.getBoolean("paused"),
                SqlTimes.readNullable(row, "held_until"),
                row.getString("hold_reason"),
                row.getInt("max_attempts"),
                rateIn(row, ""),
                limitsIn(row, "default_"),
                limitsIn(row, "chosen_"),
                row.getLong("waiting"),
                row.getLong("delayed"),
                row.getLong("running"),
                row.getLong("failed"),
                Duration.ofMillis(row.getLong("oldest_ms")));
    }
}
