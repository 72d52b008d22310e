package dev.waybill.contracts.shipping;

import dev.waybill.contracts.WireName;

/** Which of a parcel's rates is bought. */
public enum RateRule implements WireName {
    CHEAPEST,
    FASTEST
}
