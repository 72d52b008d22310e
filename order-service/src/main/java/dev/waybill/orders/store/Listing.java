package dev.waybill.orders.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a store's list.
 *
 * @param next null on the last page; a page before that may be empty
 * @param at the {@linkplain StoreReply#at time of the reply}
 * @param gap for a person, where an item is missing because the store fails on it
 */
public record Listing<T>(
        List<T> items,
        @Nullable String next,
        Instant at,
        @Nullable String gap) {

    public Listing(List<T> items, @Nullable String next, Instant at) {
        this(items, next, at, null);
    }
}
