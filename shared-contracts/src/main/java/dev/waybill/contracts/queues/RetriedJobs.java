package dev.waybill.contracts.queues;

/** How many failed jobs were put back in their queue. */
public record RetriedJobs(long retried) {}
