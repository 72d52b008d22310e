package dev.waybill.contracts.queues;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A queue's settings and counts.
 *
 * @param internal whether it is one of Waybill's own
 * @param holdReason why its handler has stopped it for a while, if it has
 * @param overrides what a person has set in place of the defaults
 */
public record QueueEntry(
        String name,
        boolean internal,
        boolean paused,
        @Nullable Instant heldUntil,
        @Nullable String holdReason,
        int maxAttempts,
        @Nullable QueueLimit rateLimit,
        QueueLimits defaults,
        QueueLimits overrides,
        long waiting,
        long delayed,
        long running,
        long failed,
        long oldestWaitMs) {}
