package dev.waybill.dashboard.queues;

import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.Optional;

/** A failed job that was put back in its queue. */
public record RetriedJob(Service service, String queue, long id) {

    /** A job that is done leaves no trace, and so reads the same as one that was discarded since. */
    public Outcome outcome(Show show) {
        JobEntry job = service.find(Route.to("/queues/{name}/jobs/{id}", queue, id), JobEntry.class)
                .orElse(null);
        String name = "Job " + id;
        if (job == null) {
            return Outcome.done(name + " has left its queue, and did not fail again.");
        }
        return switch (job.status()) {
            case "failed" -> Outcome.failed(name + " failed again: " + Show.sentence(job.lastError()));
            case "running" -> Outcome.underWay(name + " is running.");
            case "delayed" ->
                Outcome.underWay("%s is tried next at %s. Its last error: %s"
                        .formatted(name, show.time(job.runAt()), Show.sentence(job.lastError())));
            default ->
                Outcome.underWay(JobQueue.find(service, queue)
                        .flatMap(found -> Optional.ofNullable(found.why(show)))
                        .map(why -> name + " waits. " + why)
                        .orElse(name + " waits for a worker."));
        };
    }
}
