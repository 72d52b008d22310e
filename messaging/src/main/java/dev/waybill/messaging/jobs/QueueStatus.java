package dev.waybill.messaging.jobs;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A queue's settings, and how many jobs it has in each {@link JobStatus}.
 *
 * @param heldUntil when the hold that a handler has put on the queue ends, if there is one
 * @param overrides what an operator has chosen, which outranks the defaults
 * @param oldestWait how long the oldest waiting job has been due; zero if there is none
 */
public record QueueStatus(
        String name,
        boolean paused,
        @Nullable Instant heldUntil,
        @Nullable String holdReason,
        int maxAttempts,
        @Nullable RateLimit rateLimit,
        Limits defaults,
        Limits overrides,
        long waiting,
        long delayed,
        long running,
        long failed,
        Duration oldestWait) {}
