package dev.waybill.contracts.round;

import dev.waybill.contracts.WireName;

/** How a stop of a round stands. */
public enum StopState implements WireName {
    OPEN,
    DELIVERED,
    /** Nobody was home, so its parcel waits for another round. */
    ATTEMPTED,
    /** Its label was voided, or its parcel is lost or on its way back. */
    WITHDRAWN,
    /** The dispatcher took it off. */
    REMOVED;

    public boolean wasMade() {
        return this == DELIVERED || this == ATTEMPTED;
    }

    public boolean isCalledOff() {
        return this == WITHDRAWN || this == REMOVED;
    }
}
