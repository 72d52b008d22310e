package dev.waybill.orders.order;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One line of an order's history.
 *
 * @param actor the person or key behind it, if there was one
 */
public record TimelineEntry(
        UUID orderId,
        Instant at,
        String event,
        @Nullable String detail,
        @Nullable String actor) {}
