package dev.waybill.orders.imports;

import dev.waybill.contracts.WireName;

/** An import goes through these in order, and can end from any. Nothing is imported before the whole file has been read. */
enum Phase implements WireName {
    QUEUED,
    READING,
    IMPORTING,
    ENDED
}
