package dev.waybill.contracts;

/** Where an order stands. It follows from its parcels. */
public enum OrderStatus implements WireName {
    /** What has not left waits for a release. */
    ON_HOLD,
    /** Nothing has left, and nothing can until stock arrives. */
    BACKORDERED,
    ACCEPTED,
    /** Some units have left, and others have not. */
    PARTLY_SHIPPED,
    SHIPPED,
    DELIVERED,
    /** Every unit that left is back. */
    RETURNED,
    CANCEL_PENDING,
    CANCELLED
}
