package dev.waybill.orders.intake;

/**
 * A request that has passed {@link OrderCheck}, in its one canonical spelling.
 *
 * @param fingerprint equal for two requests that ask for the same
 */
public record CheckedOrder(OrderRequest request, String fingerprint) {}
