package dev.waybill.contracts.queues;

import java.time.Instant;

/** The failed jobs of one queue whose last errors are alike. */
public record Cause(String queue, String cause, long count, Instant firstFailedAt, Instant lastFailedAt) {}
