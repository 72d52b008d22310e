package dev.waybill.contracts;

/** Why an {@link OrderSnapshot} was sent. */
public enum OrderEvent implements WireName {
    HELD,
    BACKORDERED,
    ACCEPTED,
    CORRECTED,
    /** The plan is another: lines were edited, split off, replaced or announced as a return, or such a change failed. */
    CHANGED,
    CANCEL_REQUESTED,
    CANCEL_FAILED,
    CANCELLED,
    LABELLED,
    ATTENTION_NEEDED,
    /** One of several parcels has left. */
    PARCEL_SHIPPED,
    SHIPPED,
    OUT_FOR_DELIVERY,
    /** One of several parcels has arrived. */
    PARCEL_DELIVERED,
    DELIVERED,
    RETURN_RECEIVED,
    RETURNED,
    LOST,
    ERASED,
    /** No news for a subscriber: the order service sends its plan, and delivery always answers. */
    QUERIED;

    /** The routing key, such as {@code order.accepted}. */
    public String topic() {
        return "order." + wireName();
    }

    /** Whether the delivery service gets it. The others are for a shop's own subscribers. */
    public boolean isForDelivery() {
        return this == ACCEPTED || this == CORRECTED || this == CANCEL_REQUESTED || this == ERASED || this == QUERIED;
    }
}
