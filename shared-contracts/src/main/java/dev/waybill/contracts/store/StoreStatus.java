package dev.waybill.contracts.store;

import dev.waybill.contracts.WireName;

/** Whether Waybill works with a store. */
public enum StoreStatus implements WireName {
    /** Connected, and never started. Nothing is taken or written. */
    PREVIEW,
    ACTIVE,
    /** Nothing is read or written. What happens meanwhile catches up after the next start. */
    PAUSED
}
