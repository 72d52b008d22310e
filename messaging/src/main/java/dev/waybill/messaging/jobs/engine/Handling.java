package dev.waybill.messaging.jobs.engine;

import static java.util.stream.Collectors.toMap;

import dev.waybill.messaging.Outages;
import dev.waybill.messaging.jobs.BatchJobHandler;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Calls a handler of either kind, and turns whatever it throws into outcomes. */
final class Handling {

    private static final Logger log = LoggerFactory.getLogger(Handling.class);
    private static final Duration OUTAGE_PAUSE = Duration.ofSeconds(1);

    private interface Call {
        Map<Long, Outcome> handle(List<Job> jobs) throws Exception;
    }

    private final WorkerSettings settings;
    private final Call call;
    private final JobTraces traces;

    Handling(JobHandler handler, JobTraces traces) {
        this.settings = handler.settings().batchSize(1);
        this.call = jobs -> Map.of(jobs.get(0).id(), handler.handle(jobs.get(0)));
        this.traces = traces;
    }

    Handling(BatchJobHandler handler, JobTraces traces) {
        this.settings = handler.settings();
        this.call = handler::handle;
        this.traces = traces;
    }

    WorkerSettings settings() {
        return settings;
    }

    /** A job that is missing from the result is done. */
    Map<Long, Outcome> outcomesOf(List<Job> jobs, BooleanSupplier stopping) {
        if (stopping.getAsBoolean()) {
            return all(jobs, Outcome.UNTOUCHED);
        }
        try {
            return Map.copyOf(traces.within(settings.queue(), jobs, () -> call.handle(jobs)));
        } catch (Exception | Error failure) {
            if (stopping.getAsBoolean()) {
                return all(jobs, Outcome.UNTOUCHED);
            }
            if (Outages.isDatabaseOutage(failure)) {
                return all(jobs, Outcome.notFor(OUTAGE_PAUSE));
            }
            return jobs.size() == 1 ? failed(jobs.get(0), failure) : oneByOne(jobs, stopping);
        }
    }

    private Map<Long, Outcome> oneByOne(List<Job> jobs, BooleanSupplier stopping) {
        Map<Long, Outcome> outcomes = new HashMap<>();
        jobs.forEach(job -> outcomes.putAll(outcomesOf(List.of(job), stopping)));
        return outcomes;
    }

    private Map<Long, Outcome> failed(Job job, Throwable failure) {
        String next = job.lastAttempt() ? "goes on the failed list" : "will be tried again";
        // The payload of a job that is handled here is Waybill's own, and holds only ids.
        log.warn(
                "Job {} of {} for {} failed in attempt {}, and {}",
                job.id(),
                settings.queue(),
                job.payload(),
                job.attempt(),
                next,
                failure);
        return Map.of(
                job.id(),
                Outcome.retry(NestedExceptionUtils.getMostSpecificCause(failure).toString()));
    }

    private static Map<Long, Outcome> all(List<Job> jobs, Outcome outcome) {
        return jobs.stream().collect(toMap(Job::id, job -> outcome));
    }
}
