package dev.waybill.orders.store.connection;

import dev.waybill.contracts.WireName;

/** A list of a store's that is read from end to end, again and again. */
public enum Walk implements WireName {
    /** The poll. */
    CHANGES,
    /** The sweep. */
    OPEN_ORDERS,
    CATALOGUE
}
