package dev.waybill.contracts.operations;

/** How many messages left the parked list, and how many stay on it with their new reason. */
public record Replayed(int replayed, int failed) {}
