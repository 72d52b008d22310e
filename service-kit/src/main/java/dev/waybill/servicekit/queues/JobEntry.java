package dev.waybill.servicekit.queues;

import dev.waybill.messaging.jobs.JobStatus;
import dev.waybill.messaging.jobs.QueueNames;
import dev.waybill.messaging.jobs.StoredJob;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link StoredJob} as the API spells it, with what an operator may do to it. */
record JobEntry(
        long id,
        String status,
        @Nullable Payload payload,
        int payloadBytes,
        int priority,
        @Nullable String dedupeKey,
        int attempts,
        Instant createdAt,
        Instant runAt,
        @Nullable Instant leasedUntil,
        @Nullable Instant failedAt,
        @Nullable String cause,
        List<StoredJob.Failure> errors,
        List<String> actions) {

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
                job.errors(),
                actionsOn(queue, job.status()));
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
