package dev.waybill.servicekit.queues;

/** Published in the transaction that discards failed jobs, so that whatever counted on them can end with them. */
public record JobsDiscarded(String queue) {}
