package dev.waybill.orders.store.follow;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.OrderShipment;
import dev.waybill.contracts.WireName;
import dev.waybill.orders.order.Order;
import java.time.Instant;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What ties a store's order to an order here.
 *
 * @param id in the store
 * @param told the tracking codes that the store has
 * @param writeAfter until when a write that got no answer may still take effect
 */
public record Link(
        UUID store,
        String id,
        UUID orderId,
        Seen seen,
        Set<String> told,
        Completion completion,
        @Nullable Instant writeAfter) {

    public enum Completion implements WireName {
        NONE,
        /** The store may have heard. */
        BEGUN,
        DONE
    }

    /** A label's code counts before its parcel has left, since a person may have typed it into the store. */
    Asked.Ours ours(Order order) {
        Set<String> codes = new HashSet<>(told);
        codes.addAll(codesOf(order));
        return new Asked.Ours(codes, completion != Completion.NONE);
    }

    static Set<String> codesOf(Order order) {
        return order.snapshot().shipments().stream()
                .map(OrderShipment::trackingCode)
                .filter(Objects::nonNull)
                .collect(toSet());
    }
}
