package dev.waybill.contracts.queues;

/** How many jobs were deleted for good. */
public record DiscardedJobs(long discarded) {}
