package dev.waybill.benchmarks.load;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The replies of one run.
 *
 * @param statuses how many had each HTTP status, where 0 is none
 * @param latencies from when each request was due until its reply was whole
 */
public record Tally(Map<Integer, Long> statuses, Latencies latencies, Duration elapsed) {

    public long count(int status) {
        return statuses.getOrDefault(status, 0L);
    }

    /** Replies of any status. */
    public double perSecond() {
        return latencies.count() * 1e9 / elapsed.toNanos();
    }

    /** Fails the benchmark if any reply had another status, because its figures would then measure something else. */
    public Tally expectOnly(Integer... expected) {
        if (!Set.of(expected).containsAll(statuses.keySet())) {
            throw new IllegalStateException(
                    "Expected only the statuses " + List.of(expected) + ", and got " + statuses);
        }
        return this;
    }
}
