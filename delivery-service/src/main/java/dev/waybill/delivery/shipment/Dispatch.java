package dev.waybill.delivery.shipment;

import dev.waybill.contracts.Address;
import java.time.Instant;

/** Decides who labels a shipment, and when, by the setup of one moment. */
public interface Dispatch {

    /**
     * Takes up a shipment that is ready for booking, in the transaction that made it so. This must be quick, and must
     * call and store nothing: a carrier that has to ask outside does that in a job, added by a {@link ShipmentObserver}.
     *
     * @return the shipment labelled, waiting for a packer, needing attention, or still waiting for its label
     */
    Shipment takeUp(Shipment shipment, Instant now);

    /** Whether a parcel for this address crosses a customs border. */
    boolean crossesCustoms(Address to);
}
