package dev.waybill.orders.store;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One store. Several threads may call it at once, and never within a transaction.
 *
 * <p>Every method may throw {@link StoreFailure}, and none tries again after a failure: the jobs do. One that takes
 * several calls may wait some seconds for the store's rate limit. Text comes back plain, with the store's own escaping
 * undone. Whether it fits an order is checked later.
 */
public interface Storefront {

    /** The most ids in one call, and the most that a page is asked for. */
    int MOST_AT_ONCE = 100;

    /** Tries the address and the credentials, and changes nothing. */
    void check();

    /**
     * The orders that have not been fulfilled or cancelled, paid or not, oldest first. One that stays open throughout
     * is on some page.
     *
     * @param cursor the previous page's {@code next}, which may have been through a caller's hands
     */
    Listing<Sighting> openOrders(@Nullable String cursor, int limit);

    /** All orders that have changed at or after a time, whatever their state. The time is the same for each page. */
    Listing<Sighting> changedSince(Instant time, @Nullable String cursor);

    /** Orders as they are now. Each id is in one part of the result. */
    Readings orders(Collection<String> ids);

    /** Everything that can be ordered, which for a product with variants is those. */
    Listing<StoreProduct> catalogue(@Nullable String cursor);

    /** Those that the store no longer has are left out. */
    List<StoreProduct> products(Collection<String> ids);

    /**
     * Tells the store, and through it the customer, that a parcel has left. It reads first, and writes nothing if the
     * store has this tracking code, or nothing left to fulfil, or no such order. So it is safe to repeat.
     */
    void reportLeft(String orderId, Departure parcel);

    /**
     * The last parcel has left and was reported. It reads first, and leaves alone an order that is not ready.
     *
     * @return false if the order is on hold or unpaid, and so is to be completed when that ends
     */
    boolean complete(String orderId);
}
