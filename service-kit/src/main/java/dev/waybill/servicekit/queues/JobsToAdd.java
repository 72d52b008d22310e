package dev.waybill.servicekit.queues;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Problem.FieldError;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.engine.Leases;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Jobs that are added together or not at all. */
record JobsToAdd(
        @NotNull @Size(min = 1, max = Leases.MAX_JOBS) List<@NotNull @Valid JobToAdd> jobs) {

    record JobToAdd(
            @NotNull Payload payload,
            @Nullable Instant runAt,
            @Min(0) @Max(NewJob.LAST_PRIORITY) @Nullable Integer priority,

            @Size(min = 1, max = NewJob.MAX_KEY_LENGTH) @Nullable
            String dedupeKey) {}

    List<NewJob> toNewJobs() {
        List<FieldError> tooLarge = IntStream.range(0, jobs.size())
                .filter(i -> !NewJob.fits(jobs.get(i).payload().json()))
                .mapToObj(i -> new FieldError("/jobs/" + i + "/payload", "must be at most 256 KiB"))
                .toList();
        if (!tooLarge.isEmpty()) {
            throw Refusal.of(HttpStatus.CONTENT_TOO_LARGE, "too_large", tooLarge);
        }
        return jobs.stream()
                .map(job -> new NewJob(
                        job.payload().json(),
                        job.runAt(),
                        requireNonNullElse(job.priority(), NewJob.DEFAULT_PRIORITY),
                        job.dedupeKey()))
                .toList();
    }
}
