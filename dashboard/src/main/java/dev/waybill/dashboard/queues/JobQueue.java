package dev.waybill.dashboard.queues;

import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A queue's settings and counts.
 *
 * @param internal whether it is one of Waybill's own
 * @param holdReason why its handler has stopped it for a while, if it has
 */
public record JobQueue(
        String name,
        boolean internal,
        boolean paused,
        @Nullable String holdReason,
        int maxAttempts,
        @Nullable RateLimit rateLimit,
        long waiting,
        long delayed,
        long running,
        long failed,
        long oldestWaitMs) {

    /** At most {@code max} jobs start in any {@code perMs}. */
    public record RateLimit(int max, long perMs) {}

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
}
