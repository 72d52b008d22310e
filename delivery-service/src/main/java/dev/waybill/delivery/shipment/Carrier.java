package dev.waybill.delivery.shipment;

import java.time.Instant;

/** Whoever labels new shipments. Exactly one is in use, chosen by {@code waybill.carrier}. */
public interface Carrier {

    /**
     * Takes up a shipment that is ready for booking, in the transaction that made it so. This must be quick, and must
     * call and store nothing: a carrier that has to ask outside does that in a job, added by a {@link ShipmentObserver}.
     *
     * @return the shipment labelled, or needing attention, or as it was
     */
    Shipment takeUp(Shipment shipment, Instant now);
}
