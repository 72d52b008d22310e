package dev.waybill.dashboard.queues;

import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A queue's settings and counts.
 *
 * @param internal whether it is one of Waybill's own
 * @param holdReason why its handler has stopped it for a while, if it has
 * @param overrides what a person has set in place of the defaults
 */
public record JobQueue(
        String name,
        boolean internal,
        boolean paused,
        @Nullable Instant heldUntil,
        @Nullable String holdReason,
        int maxAttempts,
        @Nullable RateLimit rateLimit,
        Limits defaults,
        Limits overrides,
        long waiting,
        long delayed,
        long running,
        long failed,
        long oldestWaitMs) {

    /** At most {@code max} jobs start in any {@code perMs}. */
    public record RateLimit(int max, long perMs) {

        public String words() {
            return Show.count(max, "job") + " in " + Show.span(perMs);
        }
    }

    /** Null leaves a limit open. */
    public record Limits(
            @Nullable Integer maxAttempts, @Nullable RateLimit rateLimit) {}

    public static Optional<JobQueue> find(Service service, String name) {
        return service.find(Route.to("/queues/{name}", name), JobQueue.class);
    }

    public String state() {
        if (paused) {
            return "paused";
        }
        if (holdReason != null) {
            return "on_hold";
        }
        if (running > 0) {
            return "running";
        }
        return waiting > 0 ? "waiting" : "idle";
    }

    /** Why its jobs wait, and until when, in sentences that any page can show. Null if nothing holds them back. */
    public @Nullable String why(Show show) {
        if (paused) {
            return "The queue " + name + " is paused, until somebody resumes it under Queues.";
        }
        if (holdReason != null && heldUntil != null) {
            return "%s The queue %s is on hold until %s."
                    .formatted(Show.sentence(holdReason), name, show.time(heldUntil));
        }
        if (rateLimit != null && waiting > rateLimit.max()) {
            long rounds = (waiting - 1) / rateLimit.max();
            return "The queue %s starts at most %s, so the %s that wait need at least %s."
                    .formatted(name, rateLimit.words(), Show.number(waiting), Show.span(rounds * rateLimit.perMs()));
        }
        return null;
    }
}
