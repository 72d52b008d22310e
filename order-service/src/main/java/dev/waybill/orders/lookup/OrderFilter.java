package dev.waybill.orders.lookup;

import dev.waybill.contracts.OrderStatus;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/**
 * Which orders to list. Each part is optional.
 *
 * @param q words that the order holds, in any order, or a whole tracking code
 * @param from placed at this time or later
 * @param to placed before this time
 * @param overdue whether delivery was asked about the order and has not answered
 * @param store the id of the store that it came from
 */
@ParameterObject
public record OrderFilter(
        @Nullable OrderStatus status,
        @Nullable String reference,
        @Nullable String q,
        @Nullable Instant from,
        @Nullable Instant to,
        @Nullable Boolean overdue,
        @Nullable UUID store) {}
