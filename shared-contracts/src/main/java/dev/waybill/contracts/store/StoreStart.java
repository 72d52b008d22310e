package dev.waybill.contracts.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How to start a store.
 *
 * @param since open orders that were made before this time are left alone; null keeps the last choice, at first all
 */
public record StoreStart(@Nullable Instant since) {}
