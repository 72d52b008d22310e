package dev.waybill.delivery.restore;

import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import java.util.UUID;

/**
 * A live label in the carrier's records.
 *
 * @param reference the carrier's id of its booking
 * @param madeFor the {@link Consignment#fingerprint} at the time
 */
public record FoundLabel(String reference, UUID orderId, int sequence, String madeFor, Label label) {

    boolean isOf(Shipment shipment) {
        return orderId.equals(shipment.orderId())
                && sequence == shipment.consignment().sequence();
    }
}
