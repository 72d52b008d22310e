package dev.waybill.contracts;

/** Why a parcel travels. */
public enum ShipmentKind implements WireName {
    OUTBOUND,
    /** It stands in for units of an earlier parcel, which were lost or broken. */
    REPLACEMENT,
    RETURN
}
