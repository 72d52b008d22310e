package dev.waybill.orders.plan;

import dev.waybill.contracts.OrderEvent;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to an order.
 *
 * @param entry its name on the timeline
 * @param event how it is announced, if it is
 * @param parcel the sequence of the one that it is about, where the order has several
 */
public record Happening(
        String entry,
        @Nullable OrderEvent event,
        @Nullable Integer parcel,
        @Nullable String detail) {

    public static Happening of(OrderEvent event, @Nullable String detail) {
        return new Happening(event.wireName(), event, null, detail);
    }

    public static Happening ofPlan(String entry, String detail) {
        return new Happening(entry, OrderEvent.CHANGED, null, detail);
    }

    public static Happening noted(String entry, @Nullable String detail) {
        return new Happening(entry, null, null, detail);
    }

    public Happening about(int sequence) {
        return new Happening(entry, event, sequence, "Parcel " + sequence + (detail == null ? "" : ": " + detail));
    }
}
