package dev.waybill.contracts.queues;

import org.jspecify.annotations.Nullable;

/** Null leaves a limit open. */
public record QueueLimits(
        @Nullable Integer maxAttempts, @Nullable QueueLimit rateLimit) {}
