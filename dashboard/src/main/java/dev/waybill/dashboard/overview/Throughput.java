package dev.waybill.dashboard.overview;

import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Either service's counts over time, oldest first. Each service fills in those that it knows. */
record Throughput(int stepSeconds, List<Step> items) {

    private static final int FEWEST_STEPS = 5;

    record Step(
            Instant at,
            long placed,
            long received,
            long labelled,
            long shipped,
            long delivered,
            long returned,
            @Nullable Long meanTimeToLabelMs,
            @Nullable Long maxTimeToLabelMs) {

        boolean isEmpty() {
            return placed + received + labelled + shipped + delivered == 0;
        }
    }

    static Throughput from(Service service, String range) {
        return service.get(Route.to("/stats/throughput").with("range", range), Throughput.class);
    }

    /** The last sixty seconds of a series by the minute: this minute so far, and the matching share of the last. */
    long lastMinute(ToLongFunction<Step> count, Instant now) {
        Step current = items.get(items.size() - 1);
        Step previous = items.get(items.size() - 2);
        double elapsed =
                Math.max(0, Math.min(1, Duration.between(current.at(), now).toMillis() / 60_000.0));
        return count.applyAsLong(current) + Math.round((double) count.applyAsLong(previous) * (1 - elapsed));
    }

    /** Without the empty steps before the first count, which would squeeze a new installation's into a corner. */
    Throughput sinceFirstCount() {
        long empty = items.stream().takeWhile(Step::isEmpty).count();
        int first = (int) Math.max(0, Math.min(empty - 1, items.size() - FEWEST_STEPS));
        return new Throughput(stepSeconds, items.subList(first, items.size()));
    }

    long total(ToLongFunction<Step> count) {
        return items.stream().mapToLong(count).sum();
    }
}
