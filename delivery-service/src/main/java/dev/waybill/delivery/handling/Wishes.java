package dev.waybill.delivery.handling;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderSource;
import org.jspecify.annotations.Nullable;

/**
 * What an order says about how it is to be shipped.
 *
 * @param method as the shop names it
 * @param note for the packer
 * @param instructions for the driver
 * @param storePage the order's page in the store that is told of its parcels; empty if it has none, and null without
 *     a store
 */
public record Wishes(
        @Nullable String method,
        @Nullable String note,
        @Nullable String instructions,
        @Nullable String storePage) {

    public static final Wishes NONE = new Wishes(null, null, null, null);

    public static Wishes of(OrderSnapshot order) {
        String named = order.shippingMethod();
        String method = named == null || named.isBlank() ? null : named.strip();
        OrderSource source = order.source();
        String storePage = source == null ? null : requireNonNullElse(source.url(), "");
        return order.erasedAt() == null
                ? new Wishes(method, order.note(), order.instructions(), storePage)
                : new Wishes(method, null, null, null);
    }

    /** An order that was rebuilt after a restore has forgotten its store, which will be told of its parcels again. */
    public Wishes after(Wishes earlier) {
        return storePage == null ? new Wishes(method, note, instructions, earlier.storePage) : this;
    }

    /** An order that was rebuilt after a restore names no method, and that is no change. */
    public boolean namesAnotherMethodThan(Wishes earlier) {
        return method != null && earlier.method != null && !method.equalsIgnoreCase(earlier.method);
    }
}
