package dev.waybill.dashboard.orders;

import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.services.Fingerprint;

/** What an action on a parcel's card is bound to. */
public final class Shown {

    private Shown() {}

    /** A retry clears whatever the parcel needs attention for, which must be what the person has read. */
    public static String attentionOf(ShipmentView shipment) {
        return Fingerprint.of(shipment.attention());
    }

    /** Stock follows what a parcel is said to have left with. */
    public static String contentsOf(ShipmentView shipment) {
        return Fingerprint.of(shipment.items());
    }
}
