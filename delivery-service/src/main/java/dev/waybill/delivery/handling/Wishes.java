package dev.waybill.delivery.handling;

import dev.waybill.contracts.OrderSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * What an order says about how it is to be shipped.
 *
 * @param method as the shop names it
 * @param note for the packer
 * @param instructions for the driver
 */
public record Wishes(
        @Nullable String method,
        @Nullable String note,
        @Nullable String instructions) {

    public static final Wishes NONE = new Wishes(null, null, null);

    public static Wishes of(OrderSnapshot order) {
        String named = order.shippingMethod();
        String method = named == null || named.isBlank() ? null : named.strip();
        return order.erasedAt() == null
                ? new Wishes(method, order.note(), order.instructions())
                : new Wishes(method, null, null);
    }

    /** An order that was rebuilt after a restore names no method, and that is no change. */
    public boolean namesAnotherMethodThan(Wishes earlier) {
        return method != null && earlier.method != null && !method.equalsIgnoreCase(earlier.method);
    }
}
