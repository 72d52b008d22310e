package dev.waybill.delivery.shipment;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What an order asks of delivery, as of the newest version seen.
 *
 * @param cancelled whether a cancel stands: it was asked for and has not failed
 * @param weightGrams of the items, without packaging
 * @param erased whether the customer's details were erased, so that no copy may stay
 */
public record Consignment(
        UUID orderId,
        long orderVersion,
        boolean cancelled,
        @Nullable String reference,
        Address shipTo,
        @Nullable String phone,
        boolean express,
        @Nullable Instant shipAfter,
        long weightGrams,
        List<Item> items,
        boolean erased,
        @Nullable String traceparent) {

    /** What to pack. */
    public record Item(String sku, String name, int quantity) {}

    public static Consignment of(OrderSnapshot order, @Nullable String traceparent) {
        return new Consignment(
                order.id(),
                order.version(),
                order.status() == OrderStatus.CANCEL_PENDING || order.status() == OrderStatus.CANCELLED,
                order.reference(),
                order.shipTo(),
                order.customer().phone(),
                order.express(),
                order.shipAfter(),
                order.lines().stream()
                        .mapToLong(line -> (long) line.weightGrams() * line.quantity())
                        .sum(),
                order.lines().stream()
                        .map(line -> new Item(line.sku(), line.name(), line.quantity()))
                        .toList(),
                order.erasedAt() != null,
                traceparent);
    }

    /** Since when a label has been wanted: the order's last change, whose time its version tells, or its due time. */
    public Instant dueAt() {
        Instant changedAt = Instant.EPOCH.plus(orderVersion, ChronoUnit.MICROS);
        return shipAfter == null || isDue(changedAt) ? changedAt : shipAfter;
    }

    boolean asksTheSameAs(Consignment other) {
        return cancelled == other.cancelled && shipTo.equals(other.shipTo);
    }

    boolean isDue(Instant now) {
        return shipAfter == null || !shipAfter.isAfter(now);
    }

    Consignment withoutCancel() {
        return new Consignment(
                orderId,
                orderVersion,
                false,
                reference,
                shipTo,
                phone,
                express,
                shipAfter,
                weightGrams,
                items,
                erased,
                traceparent);
    }
}
