package dev.waybill.orders.store.woocommerce;

import dev.waybill.orders.store.StoreFailure;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Some places of a list in a row.
 *
 * @param places a missing node for each item that the store fails on
 * @param at the time of the earliest reply
 */
record Window(List<JsonNode> places, Instant at) {

    /** With more in one page, the fault is the whole store's. */
    private static final int MOST_GAPS = WooApi.PAGE / 2;

    private static final Window GAP = new Window(List.of(MissingNode.getInstance()), Instant.MAX);

    /** Throws a {@link StoreFailure}. */
    interface Reader {
        Window read(long offset, int size);
    }

    /** Halves a window that cannot be read, until each item that spoils it is alone. */
    static Reader aroundFaults(Reader store) {
        return (offset, size) -> around(store, offset, size, MOST_GAPS);
    }

    private static Window around(Reader store, long offset, int size, long gapsLeft) {
        try {
            return store.read(offset, size);
        } catch (StoreFailure failure) {
            if (!failure.mayBeOneOrders() || gapsLeft == 0) {
                throw failure;
            }
            if (size == 1) {
                return GAP;
            }
            int half = size / 2;
            Window first = around(store, offset, half, gapsLeft);
            return first.then(around(store, offset + half, size - half, gapsLeft - first.gaps()));
        }
    }

    List<JsonNode> items() {
        return places.stream().filter(place -> !place.isMissingNode()).toList();
    }

    /** How many places come before an item, or all of them for the index after the last. */
    int placesBefore(int index) {
        List<JsonNode> items = items();
        return index == items.size() ? places.size() : places.indexOf(items.get(index));
    }

    /** Where the first gap is. The store does not say which order it fails on, so its neighbours must. */
    @Nullable
    String gap() {
        int gap = places.indexOf(MissingNode.getInstance());
        if (gap < 0) {
            return null;
        }
        List<JsonNode> items = items();
        return "The store fails on an order"
                + (gap == 0 ? "" : " after " + WooOrder.numberOf(items.get(gap - 1)))
                + (gap == items.size() ? "" : (gap == 0 ? "" : " and") + " before " + WooOrder.numberOf(items.get(gap)))
                + ", so it cannot be listed. A plugin's fatal error does that: see WooCommerce → Status → Logs.";
    }

    private int gaps() {
        return places.size() - items().size();
    }

    private Window then(Window next) {
        return new Window(
                Stream.concat(places.stream(), next.places.stream()).toList(), at.isBefore(next.at) ? at : next.at);
    }
}
