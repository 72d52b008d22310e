package dev.waybill.orders.webhook;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The events that an endpoint has not had, and will not get unless they are resent.
 *
 * @param waiting its failed deliveries, with those from while it was disabled
 * @param notKept those that were forgotten unsent, at the end of their retention, since the endpoint was added
 * @param notKeptUntil when the newest of those happened
 */
record Unsent(long waiting, long notKept, @Nullable Instant notKeptUntil) {}
