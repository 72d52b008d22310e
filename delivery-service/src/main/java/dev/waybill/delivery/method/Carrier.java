package dev.waybill.delivery.method;

import dev.waybill.contracts.shipping.CarrierKind;
import dev.waybill.delivery.shipment.Shipment;
import java.time.Instant;

/** Whoever labels the shipments of a method. */
public interface Carrier {

    CarrierKind kind();

    /**
     * Takes up a shipment that is ready for its label, or waits for a packer, on the terms of {@link Dispatch#takeUp}.
     *
     * @return the shipment labelled, or needing attention, or as it was
     */
    Shipment takeUp(Shipment shipment, Method method, Setup setup, Instant now);
}
