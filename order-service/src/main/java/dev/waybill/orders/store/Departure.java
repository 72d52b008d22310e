package dev.waybill.orders.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parcel that has left.
 *
 * @param carrier as a customer should read it
 * @param whole whether it holds all of its order
 * @param replacement whether it stands in for an earlier parcel, whose units the store counts as fulfilled
 */
public record Departure(
        String carrier,
        String trackingCode,
        @Nullable String trackingUrl,
        List<Item> items,
        boolean whole,
        boolean replacement) {

    /** Units of one product, which fill the lines in turn. One that was added in Waybill has no line in the store. */
    public record Item(List<String> lineIds, String name, int quantity) {}
}
