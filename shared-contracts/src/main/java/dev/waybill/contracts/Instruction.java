package dev.waybill.contracts;

/** What an order's plan asks of the delivery service for one parcel. */
public enum Instruction implements WireName {
    /** Nothing: delivery has never been asked to ship it, and keeps no record of it. */
    DRAFT,
    /** Label it for its lines and its address. */
    SHIP,
    /** Void its label, and make no other yet. Its lines are not taken. */
    WAIT,
    /** Void its label for good. */
    CANCEL
}
