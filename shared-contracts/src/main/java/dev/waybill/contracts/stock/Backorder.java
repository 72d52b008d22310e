package dev.waybill.contracts.stock;

import java.time.Instant;

/**
 * What is missing of one product.
 *
 * @param since when the oldest of the waiting orders was placed
 */
public record Backorder(String sku, String name, long units, long orders, Instant since) {}
