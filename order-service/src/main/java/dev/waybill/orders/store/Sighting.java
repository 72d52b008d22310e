package dev.waybill.orders.store;

import java.time.Instant;

/**
 * An order in a list, which is all that it takes to tell whether to read it.
 *
 * @param id the store's own, of at most 100 characters
 * @param number as the customer knows it, without a leading {@code #}
 * @param mayBeReady false only if it is certainly not one to take now
 */
public record Sighting(String id, String number, Instant changedAt, boolean mayBeReady) {}
