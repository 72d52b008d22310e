package dev.waybill.servicekit.queues;

import dev.waybill.contracts.queues.Cause;
import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.messaging.jobs.JobStatus;
import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.messaging.jobs.StoredJobs;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Jobs as the API spells them. */
final class JobEntries {

    private JobEntries() {}

    static JobEntry of(String queue, StoredJob job) {
        String payload = job.payload();
        return new JobEntry(
                job.id(),
                nameOf(job.status()),
                payload == null ? null : new Payload(payload),
                job.payloadBytes(),
                job.priority(),
                job.dedupeKey(),
                job.attempts(),
                job.createdAt(),
                job.runAt(),
                job.leasedUntil(),
                job.failedAt(),
                job.cause(),
                job.errors().stream()
                        .map(failure -> new JobEntry.Failure(failure.at(), failure.error()))
                        .toList(),
                actionsOn(queue, job.status()));
    }

    static Cause of(StoredJobs.Cause group) {
        return new Cause(group.queue(), group.cause(), group.count(), group.firstFailedAt(), group.lastFailedAt());
    }

    static JobStatus statusNamed(String name) {
        return Stream.of(JobStatus.values())
                .filter(status -> nameOf(status).equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(() -> Refusal.invalid("/status", "must be one of waiting, delayed, running, failed"));
    }

    private static String nameOf(JobStatus status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    private static List<String> actionsOn(String queue, JobStatus status) {
        return switch (status) {
            case FAILED -> List.of("retry", "discard");
            case WAITING, DELAYED -> QueueNames.isInternal(queue) ? List.of() : List.of("discard");
            case RUNNING -> List.of();
        };
    }
}
