package dev.waybill.messaging.jobs.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.waybill.messaging.jobs.Backoff;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.Assert;

/**
 * Ends and extends leases. Each method returns the ids that it accepted.
 *
 * <p>A token holds until its job is taken back, which is never before the lease has ended. After that it changes
 * nothing, so a worker that froze cannot disturb the one that took over.
 */
public final class Leases {

    public static final int MAX_JOBS = 1000;
    public static final long MIN_LEASE_MS = 100;

    private final JdbcClient jdbc;
    private final Wakeups wakeups;
    private final LongAdder completed = new LongAdder();

    Leases(JdbcClient jdbc, Wakeups wakeups) {
        this.jdbc = jdbc;
        this.wakeups = wakeups;
    }

    public record Held(long id, long token) {}

    public Set<Long> complete(String queue, long token, Collection<Long> ids) {
        return complete(queue, held(token, ids));
    }

    /** The leases then end that long from now. */
    public Set<Long> renew(String queue, long token, Collection<Long> ids, Duration lease) {
        return renew(queue, held(token, ids), lease);
    }

    /** Ends the attempts with any outcome but done. */
    public Set<Long> putBack(String queue, long token, Collection<Long> ids, Outcome outcome) {
        Assert.isTrue(outcome.kind() != Outcome.Kind.DONE, "A job that is done is completed, not put back");
        return putBack(queue, held(token, ids).stream().collect(toMap(job -> job, job -> outcome)), Backoff.DEFAULT);
    }

    /** No id may come twice. */
    public Set<Long> complete(String queue, Collection<Held> jobs) {
        Set<Long> accepted = call("select * from messaging.complete_jobs(?, ?, ?)", queue, byId(jobs));
        completed.add(accepted.size());
        return accepted;
    }

    Set<Long> renew(String queue, Collection<Held> jobs, Duration lease) {
        return call("select * from messaging.renew_jobs(?, ?, ?, ?)", queue, byId(jobs), lease.toMillis());
    }

    public Set<Long> putBack(String queue, Map<Held, Outcome> outcomes, Backoff backoff) {
        List<Held> jobs = byId(outcomes.keySet());
        List<Outcome> ends =
                jobs.stream().map(job -> requireNonNull(outcomes.get(job))).toList();
        return call(
                "select * from messaging.put_back_jobs(?, ?, ?, ?, ?, ?::timestamptz[], ?, ?, ?)",
                queue,
                jobs,
                ends.stream().map(Outcome::error).toArray(String[]::new),
                ends.stream().map(end -> end.kind() == Outcome.Kind.FAILED).toArray(Boolean[]::new),
                SqlTimes.array(ends, Outcome::at),
                ends.stream().map(Leases::delayMillis).toArray(Long[]::new),
                backoff.first().toMillis(),
                backoff.max().toMillis());
    }

    /** Returns jobs that never reached a worker. */
    public void release(String queue, Lease lease) {
        putBack(queue, lease.token(), lease.jobs().stream().map(Job::id).toList(), Outcome.UNTOUCHED);
    }

    public long totalCompleted() {
        return completed.sum();
    }

    private Set<Long> call(String sql, String queue, List<Held> jobs, Object... more) {
        if (jobs.isEmpty()) {
            return Set.of();
        }
        Set<Long> accepted = new HashSet<>(jobs.size() * 2);
        List<Instant> dueAgain = new ArrayList<>();
        jdbc.sql(sql)
                .param(queue)
                .param(jobs.stream().mapToLong(Held::id).toArray())
                .param(jobs.stream().mapToLong(Held::token).toArray())
                .params(more)
                .query(row -> {
                    accepted.add(row.getLong(1));
                    if (row.getObject(2) != null) {
                        dueAgain.add(SqlTimes.read(row, 2));
                    }
                });
        if (!dueAgain.isEmpty()) {
            wakeups.announce(queue, Collections.min(dueAgain));
        }
        return accepted;
    }

    private static @Nullable Long delayMillis(Outcome outcome) {
        Duration wait = outcome.after();
        return wait == null ? null : wait.toMillis();
    }

    private static List<Held> held(long token, Collection<Long> ids) {
        return ids.stream().distinct().map(id -> new Held(id, token)).toList();
    }

    private static List<Held> byId(Collection<Held> jobs) {
        return jobs.stream().sorted(Comparator.comparingLong(Held::id)).toList();
    }
}
