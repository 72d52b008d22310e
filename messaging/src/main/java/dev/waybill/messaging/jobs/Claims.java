package dev.waybill.messaging.jobs;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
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
        List<Lease> leases = new ArrayList<>();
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
                    int caller = row.getInt(1) - 1;
                    if (caller == leases.size()) {
                        leases.add(new Lease(tokens[caller], new ArrayList<>()));
                    }
                    var job = new Job(
                            row.getLong(2), row.getString(3), row.getInt(4), row.getBoolean(5), row.getString(6));
                    leases.get(caller).jobs().add(job);
                    if (row.isLast()) {
                        bookmark.advanceTo(row.getInt(7), SqlTimes.read(row, 8), job.id(), SqlTimes.read(row, 9));
                    }
                });
        return leases;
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
}
