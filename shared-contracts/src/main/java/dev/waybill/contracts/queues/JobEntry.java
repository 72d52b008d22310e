package dev.waybill.contracts.queues;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job that is not done.
 *
 * @param payload any JSON value; null in a list where it is large
 * @param attempts how many have been started
 * @param cause what a failed job is grouped under
 * @param errors the last ten, oldest first
 * @param actions what an operator may do to it
 */
public record JobEntry(
        long id,
        String status,
        @Nullable Object payload,
        int payloadBytes,
        int priority,
        @Nullable String dedupeKey,
        int attempts,
        Instant createdAt,
        Instant runAt,
        @Nullable Instant leasedUntil,
        @Nullable Instant failedAt,
        @Nullable String cause,
        List<Failure> errors,
        List<String> actions) {

    /** How one attempt ended. */
    public record Failure(Instant at, String error) {}

    public String lastError() {
        return errors.isEmpty() ? "" : errors.get(errors.size() - 1).error();
    }
}
