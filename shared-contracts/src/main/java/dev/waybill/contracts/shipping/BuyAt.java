package dev.waybill.contracts.shipping;

import dev.waybill.contracts.WireName;

/** When a method's labels are made. */
public enum BuyAt implements WireName {
    ON_ARRIVAL,
    AT_PACKING
}
