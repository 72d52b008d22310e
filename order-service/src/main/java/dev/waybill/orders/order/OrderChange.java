package dev.waybill.orders.order;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to an order.
 *
 * @param order as it was afterwards; when news was skipped, several changes carry the same state
 * @param parcel the sequence of the one that it is about, where the order has several
 * @param traceparent of the request that placed the order, if that was traced
 * @param asPlaced whether delivery was told to ship it at once, and has been told nothing since
 */
public record OrderChange(
        OrderEvent event,
        OrderSnapshot order,
        @Nullable Integer parcel,
        Instant at,
        @Nullable String traceparent,
        boolean asPlaced) {}
