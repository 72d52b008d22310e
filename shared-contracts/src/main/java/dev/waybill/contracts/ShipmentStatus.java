package dev.waybill.contracts;

/** Where a parcel is. Only a scan moves one, and only a cancel reaches {@code voided}. */
public enum ShipmentStatus implements WireName {
    PENDING,
    BOOKING,
    LABELLED,
    IN_TRANSIT,
    OUT_FOR_DELIVERY,
    DELIVERED,
    RETURNING,
    RETURNED,
    LOST,
    VOIDING,
    VOIDED;

    /** Whether nothing more is expected to happen. */
    public boolean isClosed() {
        return this == DELIVERED || this == RETURNED || this == LOST || this == VOIDED;
    }
}
