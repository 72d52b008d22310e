package dev.waybill.orders.order;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import java.time.Instant;

/**
 * Something that happened to an order.
 *
 * @param order as it was afterwards; when news was skipped, several changes carry the same state
 */
public record OrderChange(OrderEvent event, OrderSnapshot order, Instant at) {}
