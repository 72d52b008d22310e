package dev.waybill.contracts;

/** Why an {@link OrderSnapshot} was sent. */
public enum OrderEvent implements WireName {
    HELD,
    ACCEPTED,
    CORRECTED,
    CANCEL_REQUESTED,
    CANCEL_FAILED,
    CANCELLED,
    LABELLED,
    ATTENTION_NEEDED,
    SHIPPED,
    OUT_FOR_DELIVERY,
    DELIVERED,
    RETURNED,
    LOST,
    ERASED,
    /** Nothing changed: the order service asks where the shipment stands, and delivery always answers. */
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
