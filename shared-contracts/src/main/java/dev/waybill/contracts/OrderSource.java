package dev.waybill.contracts;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The storefront's order that an order came from. No two orders have the same store and id.
 *
 * @param store the id of the store in Waybill
 * @param id the order's id in the store
 * @param number what the store's customer knows it as
 * @param url the order's page in the store's admin site
 */
public record OrderSource(
        UUID store, String id, String number, @Nullable String url) {}
