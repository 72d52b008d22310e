package dev.waybill.contracts;

/** Where a parcel is. Only a scan moves one, and only a cancel reaches {@code voided}. */
public enum ShipmentStatus implements WireName {
    PENDING,
    /** It waits for a packer, before any label is bought. */
    PACKING,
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

    /** How far along it is. A parcel only ever moves to a later stage, and a lost one can still turn up. */
    public int stage() {
        return switch (this) {
            case PENDING, PACKING, BOOKING, LABELLED, VOIDING, VOIDED -> 0;
            case IN_TRANSIT -> 1;
            case OUT_FOR_DELIVERY -> 2;
            case RETURNING -> 3;
            case LOST -> 4;
            case DELIVERED, RETURNED -> 5;
        };
    }

    public boolean hasLeft() {
        return stage() > 0;
    }

    /** Whether nothing more is expected to happen. */
    public boolean isClosed() {
        return this == DELIVERED || this == RETURNED || this == LOST || this == VOIDED;
    }
}
