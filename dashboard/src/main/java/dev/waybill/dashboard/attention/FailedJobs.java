package dev.waybill.dashboard.attention;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.queues.DiscardedJobs;
import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.queues.JobPayload;
import dev.waybill.dashboard.queues.RetriedJob;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;

/** One service's failed jobs. A cause's key is its queue's name, which holds no space, then a space and the error. */
record FailedJobs(Service service) implements Source {

    private static final List<Fix> FIXES = List.of(Fix.RETRY, Fix.DISCARD);

    @Override
    public String id() {
        return "jobs-" + service.id();
    }

    @Override
    public List<Cause> causes() {
        var groups = service.page(Route.to("/failed-jobs/causes").page(null), dev.waybill.contracts.queues.Cause.class);
        return groups.items().stream()
                .map(group -> new Cause(
                        id(),
                        group.queue() + " " + group.cause(),
                        group.cause(),
                        "job",
                        "Failed in the queue " + group.queue(),
                        group.count(),
                        group.firstFailedAt(),
                        FIXES))
                .toList();
    }

    @Override
    public Page<Item> items(String cause, @Nullable String cursor, int limit) {
        String queue = queueOf(cause);
        Route failed = Route.to("/queues/{name}/jobs", queue)
                .with("status", "failed")
                .with("cause", cause.substring(queue.length() + 1));
        Page<JobEntry> page = service.page(failed.page(cursor, limit), JobEntry.class);
        return page.map(job -> item(queue, job));
    }

    private Item item(String queue, JobEntry job) {
        String link = "/queues/%s/%s/jobs/%d".formatted(service.id(), queue, job.id());
        return new Item(
                Long.toString(job.id()),
                "Job " + job.id(),
                link,
                Show.count(job.attempts(), "attempt"),
                job.lastError(),
                new JobPayload(job).text(),
                job.failedAt(),
                FIXES);
    }

    @Override
    public Fixed apply(Fix fix, String cause, List<String> ids) {
        Route route = Route.to("/queues/{name}/jobs/{action}", queueOf(cause), Show.wire(fix));
        var choice = Map.of("ids", ids.stream().map(Long::valueOf).toList());
        if (fix == Fix.RETRY) {
            service.send(HttpMethod.POST, route, choice);
            return Fixed.begun(ids);
        }
        return Fixed.some(service.post(route, choice, DiscardedJobs.class).discarded(), ids);
    }

    @Override
    public Outcome outcome(Fix fix, String cause, String id, Show show) {
        return new RetriedJob(service, queueOf(cause), Long.parseLong(id)).outcome(show);
    }

    private static String queueOf(String cause) {
        return cause.substring(0, cause.indexOf(' '));
    }
}
