package dev.waybill.contracts.webhook;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The events that an endpoint has not had.
 *
 * @param waiting its failed deliveries, with those from while it was disabled; they go only if they are resent
 * @param untried those that wait for their first attempt
 * @param retrying those that wait for another
 * @param notKept those that were forgotten unsent, at the end of their retention, since the endpoint was added
 * @param notKeptUntil when the newest of those happened
 */
public record Unsent(
        long waiting,
        long untried,
        long retrying,
        long notKept,
        @Nullable Instant notKeptUntil) {}
