package dev.waybill.contracts.operations;

/** How many parked messages were deleted for good. */
public record Discarded(int discarded) {}
