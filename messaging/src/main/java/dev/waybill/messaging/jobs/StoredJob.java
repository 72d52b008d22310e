package dev.waybill.messaging.jobs;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job as an operator sees it.
 *
 * @param payload JSON; null in a list where it is large
 * @param attempts how many have been started
 * @param cause what a failed job is grouped under
 * @param errors the last ten, oldest first
 */
public record StoredJob(
        long id,
        JobStatus status,
        @Nullable String payload,
        int payloadBytes,
        int priority,
        @Nullable String dedupeKey,
        int attempts,
        Instant createdAt,
        Instant runAt,
        @Nullable Instant leasedUntil,
        @Nullable Instant failedAt,
        @Nullable String cause,
        List<Failure> errors) {

    /** How one attempt ended. */
    public record Failure(Instant at, String error) {}
}
