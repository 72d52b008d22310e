package dev.waybill.dashboard.queues;

import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.contracts.queues.QueueLimit;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts into words how a queue stands. */
public record JobQueue(QueueEntry entry) {

    public static Optional<JobQueue> find(Service service, String name) {
        return service.find(Route.to("/queues/{name}", name), QueueEntry.class).map(JobQueue::new);
    }

    public String state() {
        if (entry.paused()) {
            return "paused";
        }
        if (entry.holdReason() != null) {
            return "on_hold";
        }
        if (entry.running() > 0) {
            return "running";
        }
        return entry.waiting() > 0 ? "waiting" : "idle";
    }

    /** Why its jobs wait, and until when, in sentences that any page can show. Null if nothing holds them back. */
    public @Nullable String why(Show show) {
        if (entry.paused()) {
            return "The queue " + entry.name() + " is paused, until somebody resumes it under Queues.";
        }
        if (entry.holdReason() != null && entry.heldUntil() != null) {
            return "%s The queue %s is on hold until %s."
                    .formatted(Show.sentence(entry.holdReason()), entry.name(), show.time(entry.heldUntil()));
        }
        QueueLimit limit = entry.rateLimit();
        if (limit != null && entry.waiting() > limit.max()) {
            long rounds = (entry.waiting() - 1) / limit.max();
            return "The queue %s starts at most %s in %s, so the %s that wait need at least %s."
                    .formatted(
                            entry.name(),
                            Show.count(limit.max(), "job"),
                            Show.span(limit.perMs()),
                            Show.number(entry.waiting()),
                            Show.span(rounds * limit.perMs()));
        }
        return null;
    }
}
