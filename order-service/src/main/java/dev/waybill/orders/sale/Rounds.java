package dev.waybill.orders.sale;

import java.util.Collection;
import java.util.function.Consumer;

/** Keeps one sale's trouble from holding up the others. */
public final class Rounds {

    private Rounds() {}

    /** Throws the last failure, once every item has had its turn. */
    public static <T> void attendToEach(Collection<T> items, Consumer<T> work) {
        RuntimeException last = null;
        for (T item : items) {
            try {
                work.accept(item);
            } catch (RuntimeException failure) {
                last = failure;
            }
        }
        if (last != null) {
            throw last;
        }
    }
}
