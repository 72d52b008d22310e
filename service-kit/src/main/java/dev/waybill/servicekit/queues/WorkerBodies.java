package dev.waybill.servicekit.queues;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.engine.Lease;
import dev.waybill.messaging.jobs.engine.Leases;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What workers send and get. */
final class WorkerBodies {

    private static final long DEFAULT_LEASE_MS = 30_000;
    private static final long MAX_LEASE_MS = 3_600_000;
    private static final long MAX_WAIT_MS = 60_000;

    private WorkerBodies() {}

    record JobIds(List<Long> ids) {}

    /** @param done jobs to complete first. The worker hears of that at once, so such a claim never waits. */
    record JobClaim(
            @Min(1) @Max(Leases.MAX_JOBS) @Nullable Integer max,
            @Min(0) @Max(MAX_WAIT_MS) @Nullable Long waitMs,

            @Min(Leases.MIN_LEASE_MS) @Max(MAX_LEASE_MS) @Nullable
            Long leaseMs,

            @Valid @Nullable JobCompletion done) {

        static final JobClaim DEFAULT = new JobClaim(null, null, null, null);

        int jobs() {
            return requireNonNullElse(max, 1);
        }

        Duration patience() {
            return waitMs == null || done != null ? Duration.ZERO : Duration.ofMillis(waitMs);
        }

        Duration lease() {
            return leaseOf(leaseMs);
        }
    }

    record LeasedJob(long id, Payload payload, int attempt) {}

    record LeasedJobs(
            String token,
            List<LeasedJob> jobs,
            @JsonInclude(Include.NON_NULL) @Nullable FencedIds done) {

        static LeasedJobs of(Lease lease, @Nullable FencedIds done) {
            return new LeasedJobs(
                    HexFormat.of().toHexDigits(lease.token()),
                    lease.jobs().stream()
                            .map(job -> new LeasedJob(job.id(), new Payload(job.payload()), job.attempt()))
                            .toList(),
                    done);
        }
    }

    record JobCompletion(
            @NotNull String token,
            @NotNull @Size(max = Leases.MAX_JOBS) List<@NotNull Long> ids) {}

    record JobRenewal(
            @NotNull String token,
            @NotNull @Size(max = Leases.MAX_JOBS) List<@NotNull Long> ids,

            @Min(Leases.MIN_LEASE_MS) @Max(MAX_LEASE_MS) @Nullable
            Long leaseMs) {

        Duration lease() {
            return leaseOf(leaseMs);
        }
    }

    record JobFailure(
            @NotNull String token,
            @NotNull @Size(max = Leases.MAX_JOBS) List<@NotNull Long> ids,
            @Nullable String error,
            boolean permanent) {

        Outcome outcome() {
            String reason = error == null || error.isBlank() ? "The worker gave no reason." : error.strip();
            return permanent ? Outcome.failed(reason) : Outcome.retry(reason);
        }
    }

    record JobPostponement(
            @NotNull String token,
            @NotNull @Size(max = Leases.MAX_JOBS) List<@NotNull Long> ids,
            @NotNull Instant runAt) {}

    /** The ids of a request, by whether its token still held for them. */
    record FencedIds(List<Long> accepted, List<Long> refused) {

        /** A token that Waybill cannot have made holds for nothing. */
        static FencedIds of(String token, List<Long> ids, LongFunction<Set<Long>> change) {
            boolean wellFormed = token.length() == 16 && token.chars().allMatch(HexFormat::isHexDigit);
            Set<Long> accepted = wellFormed ? change.apply(HexFormat.fromHexDigitsToLong(token)) : Set.of();
            List<Long> distinct = ids.stream().distinct().toList();
            return new FencedIds(
                    distinct.stream().filter(accepted::contains).toList(),
                    distinct.stream().filter(id -> !accepted.contains(id)).toList());
        }
    }

    private static Duration leaseOf(@Nullable Long millis) {
        return Duration.ofMillis(requireNonNullElse(millis, DEFAULT_LEASE_MS));
    }
}
