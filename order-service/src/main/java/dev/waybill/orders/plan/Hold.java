package dev.waybill.orders.plan;

import dev.waybill.contracts.WireName;

/** Whether what has not left waits for a release. */
public enum Hold implements WireName {
    NONE,
    /** The order was placed on hold, and is cancelled if that runs out. */
    TIMED,
    OPEN
}
