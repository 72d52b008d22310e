package dev.waybill.contracts.round;

import java.time.Instant;
import java.util.UUID;

/**
 * A round, with the number of its stops in each state.
 *
 * @param refused how many reports from a door were kept without being applied
 */
public record RoundSummary(
        UUID id, String driver, Instant createdAt, int open, int delivered, int attempted, int refused) {}
