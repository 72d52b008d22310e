package dev.waybill.orders.order;

import dev.waybill.contracts.OrderSnapshot;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;

/** A feature whose tables can hold a customer's details. It finds them through an index on the order's id. */
public interface PersonalData {

    /** Those of the orders whose customers it cannot do without yet. */
    default List<UUID> stillNeeded(Collection<UUID> orderIds) {
        return List.of();
    }

    /**
     * Runs in the transaction that has the orders locked.
     *
     * @param erased as they are without their customers
     */
    void erase(List<OrderSnapshot> erased);

    /** Runs once for each request to erase a customer, also one who has no order. */
    default void eraseWhatMayBeAnybodys() {}

    /** Runs when the customers of the orders from before that time are erased for their age. */
    default void eraseWhatHasNoOrder(Instant before) {}
}
