package dev.waybill.messaging.jobs;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.budget.Portion;
import dev.waybill.messaging.jobs.engine.SqlTimes;
import dev.waybill.messaging.jobs.engine.Wakeups;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Shows jobs, and retries or discards those that have failed. Changes join the caller's transaction. */
public final class StoredJobs {

    private static final int LARGEST_LISTED_PAYLOAD = 8 * 1024;

    private static final String ALL = """
            select id, status, case when octet_length(payload) <= :largest then payload end as payload,
                   octet_length(payload) as payload_bytes, priority, dedupe_key, attempt, created_at, run_at,
                   leased_until, failed_at, cause, errors, error_times
            from (
                select id, queue, payload, priority, dedupe_key, attempt, created_at, run_at, errors, error_times,
                       leased_until, null::timestamptz as failed_at, null::text as cause, false as failed,
                       case when leased_until > statement_timestamp() then 'RUNNING'
                            when run_at > statement_timestamp() then 'DELAYED'
                            else 'WAITING' end as status
                from messaging.jobs
                union all
                select id, queue, payload, priority, dedupe_key, attempt, created_at, run_at, errors, error_times,
                       null, failed_at, cause, true, 'FAILED'
                from messaging.failed_jobs
            ) job
            """;

    private static final String DELETE_CHOSEN = """
            delete from messaging.failed_jobs where id in (
                select id from messaging.failed_jobs
                where queue = :queue and (:ids::bigint[] is null or id = any (:ids::bigint[]))
                  and (:cause::text is null or cause = :cause)
                  and (:until::timestamptz is null or failed_at <= :until::timestamptz)
                order by id
                for update)
            """;

    private final JdbcClient jdbc;
    private final Wakeups wakeups;

    public StoredJobs(JdbcClient jdbc, Wakeups wakeups) {
        this.jdbc = jdbc;
        this.wakeups = wakeups;
    }

    /** The failed jobs of a queue that match every part that is given. */
    public record Choice(
            String queue,
            @Nullable List<Long> ids,
            @Nullable String cause,
            @Nullable Instant failedUntil) {}

    /** The failed jobs of one queue whose last errors are alike. */
    public record Cause(String queue, String cause, long count, Instant firstFailedAt, Instant lastFailedAt) {}

    public Optional<StoredJob> find(String queue, long id) {
        return jdbc.sql(ALL + "where queue = :queue and id = :id")
                .param("largest", NewJob.MAX_PAYLOAD_BYTES)
                .param("queue", queue)
                .param("id", id)
                .query(StoredJobs::job)
                .optional();
    }

    /** In order of arrival, starting after the given id. */
    public Portion<StoredJob> list(
            String queue, @Nullable JobStatus status, @Nullable String cause, long after, int limit) {
        return jdbc.sql(ByteBudget.limit("octet_length(concat(payload, errors))", ALL + """
                where queue = :queue and id > :after and (:cause::text is null or cause = :cause)
                  and (:status::text is null or (status = :status and failed = (:status = 'FAILED')))
                order by id
                limit :limit
                        """))
                .param("largest", LARGEST_LISTED_PAYLOAD)
                .param("queue", queue)
                .param("after", after)
                .param("cause", cause, Types.VARCHAR)
                .param("status", status == null ? null : status.name(), Types.VARCHAR)
                .param("limit", limit)
                .query(Portion.of(StoredJobs::job));
    }

    /** Over all queues, the largest group first. */
    public List<Cause> causes(long skip, int limit) {
        return jdbc.sql("""
                select queue, cause, count(*), min(failed_at), max(failed_at)
                from messaging.failed_jobs
                group by queue, cause
                order by count(*) desc, queue, cause
                offset ? limit ?
                """)
                .params(skip, limit)
                .query((row, n) -> new Cause(
                        row.getString(1),
                        row.getString(2),
                        row.getLong(3),
                        SqlTimes.read(row, 4),
                        SqlTimes.read(row, 5)))
                .list();
    }

    /**
     * Makes the jobs due now, with their ids and all their attempts, and returns how many there were. One whose dedupe key
     * is in the queue again leaves the work to the job that has it.
     */
    public long retry(Choice choice) {
        long count = choosing(choice, "with chosen as (" + DELETE_CHOSEN + """
                    returning *
                ), revived as (
                    insert into messaging.jobs (
                        id, queue, run_at, created_at, priority, dedupe_key, payload, traceparent, errors, error_times)
                    select id, queue, statement_timestamp(), created_at, priority, dedupe_key, payload, traceparent,
                           errors, error_times
                    from chosen
                    order by dedupe_key nulls first, id
                    on conflict do nothing
                )
                select count(*) from chosen
                """)
                .query(Long.class)
                .single();
        if (count > 0) {
            wakeups.announce(choice.queue());
        }
        return count;
    }

    public long discard(Choice choice) {
        return choosing(choice, DELETE_CHOSEN).update();
    }

    /** Deletes a job that no worker has, and returns whether there was one. */
    public boolean discardUnleased(String queue, long id) {
        return jdbc.sql("""
                delete from messaging.jobs
                where id = ? and queue = ? and (leased_until is null or leased_until <= clock_timestamp())
                """).params(id, queue).update() > 0;
    }

    private JdbcClient.StatementSpec choosing(Choice choice, String sql) {
        List<Long> ids = choice.ids();
        return jdbc.sql(sql)
                .param("queue", choice.queue())
                .param("ids", ids == null ? null : ids.toArray(Long[]::new))
                .param("cause", choice.cause(), Types.VARCHAR)
                .param("until", Objects.toString(choice.failedUntil(), null), Types.VARCHAR);
    }

    private static StoredJob job(ResultSet row, int n) throws SQLException {
        return new StoredJob(
                row.getLong("id"),
                JobStatus.valueOf(row.getString("status")),
                row.getString("payload"),
                row.getInt("payload_bytes"),
                row.getInt("priority"),
                row.getString("dedupe_key"),
                row.getInt("attempt"),
                SqlTimes.read(row, row.findColumn("created_at")),
                SqlTimes.read(row, row.findColumn("run_at")),
                SqlTimes.readNullable(row, "leased_until"),
                SqlTimes.readNullable(row, "failed_at"),
                row.getString("cause"),
                failures(row));
    }

    private static List<StoredJob.Failure> failures(ResultSet row) throws SQLException {
        Array stored = row.getArray("errors");
        if (stored == null) {
            return List.of();
        }
        String[] errors = (String[]) stored.getArray();
        Timestamp[] times = (Timestamp[]) row.getArray("error_times").getArray();
        return IntStream.range(0, errors.length)
                .mapToObj(i -> new StoredJob.Failure(times[i].toInstant(), errors[i]))
                .toList();
    }
}
