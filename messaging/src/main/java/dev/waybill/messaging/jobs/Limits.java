package dev.waybill.messaging.jobs;

import org.jspecify.annotations.Nullable;

/** One layer of a queue's limits: those that its worker declares, or an operator's. Null is a limit that it leaves open. */
public record Limits(
        @Nullable Integer maxAttempts, @Nullable RateLimit rateLimit) {}
