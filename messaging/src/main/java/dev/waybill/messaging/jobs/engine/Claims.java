package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.jobs.Job;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The SQL that leases jobs, and that tells how long there will be none. */
final class Claims {

    /** Large payloads end a claim early, so that they cannot fill the heap. */
    private static final int MAX_BYTES = 4 * 1024 * 1024;

    private final JdbcClient jdbc;
    private final SecureRandom random = new SecureRandom();

    Claims(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    record Request(int max, Duration lease) {}

    /**
     * Serves the requests in order, in one commit, and moves the bookmark on. Returns a lease for each until the jobs ran
     * out.
     */
    List<Lease> claim(String queue, List<Request> requests, Bookmark bookmark, boolean expireLeases) {
        long[] tokens = random.longs(requests.size()).toArray();
        List<Job> jobs = new ArrayList<>();
        jdbc.sql("select * from messaging.claim_jobs(?, ?, ?, ?, ?, ?::timestamptz[], ?, ?)")
                .param(queue)
                .param(requests.stream().mapToInt(Request::max).toArray())
                .param(tokens)
                .param(requests.stream()
                        .mapToLong(request -> request.lease().toMillis())
                        .toArray())
                .param(MAX_BYTES)
                .param(bookmark.times())
                .param(bookmark.ids())
                .param(expireLeases)
                .query(row -> {
                    jobs.addAll(jobsIn(row));
                    bookmark.advanceTo(
                            row.getInt("last_priority"),
                            SqlTimes.read(row, row.findColumn("last_run_at")),
                            jobs.get(jobs.size() - 1).id(),
                            SqlTimes.read(row, row.findColumn("looked_at")));
                });
        return shareOut(jobs, requests, tokens);
    }

    /** Empty if only a change to the queue can bring a job. */
    Optional<Duration> timeUntilClaimable(String queue) {
        return jdbc.sql("select messaging.millis_until_claimable(?)")
                .param(queue)
                .query(Long.class)
                .optional()
                .map(Duration::ofMillis);
    }

    List<String> claimableWithin(Duration time, Collection<String> queues) {
        return jdbc.sql("select name from unnest(?::text[]) name where messaging.millis_until_claimable(name) <= ?")
                .param(queues.toArray(String[]::new))
                .param(time.toMillis())
                .query((row, n) -> row.getString(1))
                .list();
    }

    private static List<Job> jobsIn(ResultSet row) throws SQLException {
        Long[] ids = (Long[]) row.getArray("ids").getArray();
        String[] payloads = (String[]) row.getArray("payloads").getArray();
        Integer[] attempts = (Integer[]) row.getArray("attempts").getArray();
        String[] traceparents = (String[]) row.getArray("traceparents").getArray();
        int allowed = row.getInt("attempts_allowed");
        return IntStream.range(0, ids.length)
                .mapToObj(i -> new Job(ids[i], payloads[i], attempts[i], attempts[i] >= allowed, traceparents[i]))
                .toList();
    }

    private static List<Lease> shareOut(List<Job> jobs, List<Request> requests, long[] tokens) {
        List<Lease> leases = new ArrayList<>();
        int from = 0;
        for (int caller = 0; from < jobs.size(); caller++) {
            int to = Math.min(from + requests.get(caller).max(), jobs.size());
            leases.add(new Lease(tokens[caller], jobs.subList(from, to)));
            from = to;
        }
        return leases;
    }
}
