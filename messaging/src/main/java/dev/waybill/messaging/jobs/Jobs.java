package dev.waybill.messaging.jobs;

import dev.waybill.messaging.jobs.engine.JobTraces;
import dev.waybill.messaging.jobs.engine.SqlTimes;
import dev.waybill.messaging.jobs.engine.Wakeups;
import java.sql.Types;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Adds jobs, in the caller's transaction if there is one. A queue is created by its first job. */
public final class Jobs {

    private final JdbcClient jdbc;
    private final Wakeups wakeups;
    private final JobTraces traces;

    public Jobs(JdbcClient jdbc, Wakeups wakeups, JobTraces traces) {
        this.jdbc = jdbc;
        this.wakeups = wakeups;
        this.traces = traces;
    }

    private record Added(long id, Instant dueAt) {}

    public long add(String queue, NewJob job) {
        return add(queue, List.of(job)).get(0);
    }

    /**
     * Returns the jobs' ids, in order.
     *
     * <p>A job whose dedupe key is in the queue merges with the job that has it, which keeps its id and payload. One that
     * waits takes the earlier time and priority, and one that runs will run once more. So a run always starts after the
     * caller's commit, and a key never runs twice at once.
     */
    public List<Long> add(String queue, List<NewJob> jobs) {
        return insert(queue, jobs, true);
    }

    /** For a caller who may be repeating itself: a job whose dedupe key is in the queue changes nothing. */
    public List<Long> addIfAbsent(String queue, List<NewJob> jobs) {
        return insert(queue, jobs, false);
    }

    private List<Long> insert(String queue, List<NewJob> jobs, boolean merge) {
        QueueNames.check(queue);
        if (jobs.isEmpty()) {
            return List.of();
        }
        List<Added> added = jdbc.sql("""
                with created as (
                    insert into messaging.job_queues (name)
                    select :queue where not exists (select from messaging.job_queues where name = :queue)
                    on conflict do nothing
                ), given as materialized (
                    select nextval('messaging.job_ids') as id, n, payload::text, priority, key collate "C" as key,
                           coalesce(run_at, statement_timestamp()) as run_at, coalesce(trace, :trace::text) as trace
                    from unnest(:payloads::json[], :priorities::integer[], :times::timestamptz[], :keys::text[], :traces::text[])
                         with ordinality as job (payload, priority, run_at, key, trace, n)
                ), plain as (
                    insert into messaging.jobs (id, queue, payload, priority, run_at, traceparent)
                    select id, :queue, payload, priority, run_at, trace from given where key is null
                ), keyed as (
                    insert into messaging.jobs as held (id, queue, payload, priority, run_at, traceparent, dedupe_key)
                    select distinct on (key) id, :queue, payload, priority, run_at, trace, key
                    from given
                    where key is not null
                    order by key, case when :merge then run_at end, n
                    on conflict (queue, dedupe_key) where dedupe_key is not null do update
                    set priority = least(held.priority, case when :merge then excluded.priority end),
                        run_at = least(held.run_at, case when :merge and held.token is null then excluded.run_at end),
                        again_at = least(held.again_at, case when :merge and held.token is not null then excluded.run_at end)
                    returning id, dedupe_key, run_at
                )
                select coalesce(keyed.id, given.id), coalesce(keyed.run_at, given.run_at)
                from given left join keyed on keyed.dedupe_key = given.key
                order by n
                """)
                .param("queue", queue)
                .param("payloads", jobs.stream().map(NewJob::payload).toArray(String[]::new))
                .param("priorities", jobs.stream().mapToInt(NewJob::priority).toArray())
                .param("times", SqlTimes.array(jobs, NewJob::runAt))
                .param("keys", jobs.stream().map(NewJob::dedupeKey).toArray(String[]::new))
                .param("traces", jobs.stream().map(NewJob::traceparent).toArray(String[]::new))
                .param("trace", traces.current(), Types.VARCHAR)
                .param("merge", merge)
                .query((row, n) -> new Added(row.getLong(1), SqlTimes.read(row, 2)))
                .list();
        wakeups.announce(
                queue,
                Collections.min(added, Comparator.comparing(Added::dueAt)).dueAt());
        return added.stream().map(Added::id).toList();
    }
}
