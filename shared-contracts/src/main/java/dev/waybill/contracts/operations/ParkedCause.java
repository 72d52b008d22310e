package dev.waybill.contracts.operations;

import java.time.Instant;

/**
 * The parked messages that failed in the same way.
 *
 * @param oldest when the first of them was parked
 */
public record ParkedCause(String cause, long count, Instant oldest) {}
