package dev.waybill.orders.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a store said about some orders.
 *
 * @param deleted only those of which the store itself said that they are gone or in its trash, since they get cancelled
 * @param failed those that could not be read, although the others could
 */
public record Readings(List<StoreOrder> orders, Set<String> deleted, Map<String, StoreFailure> failed) {

    public Readings and(Readings other) {
        var both = new Readings(new ArrayList<>(orders), new HashSet<>(deleted), new HashMap<>(failed));
        both.orders.addAll(other.orders);
        both.deleted.addAll(other.deleted);
        both.failed.putAll(other.failed);
        return both;
    }
}
