package dev.waybill.contracts;

/**
 * An order goes from {@code on_hold} through {@code accepted} and {@code shipped} to {@code delivered} or
 * {@code returned}. Before it has shipped, it can go through {@code cancel_pending} to {@code cancelled}.
 */
public enum OrderStatus implements WireName {
    ON_HOLD,
    ACCEPTED,
    SHIPPED,
    DELIVERED,
    RETURNED,
    CANCEL_PENDING,
    CANCELLED
}
