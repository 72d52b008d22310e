package dev.waybill.contracts.sync;

import dev.waybill.contracts.ShipmentSnapshot;
import java.util.List;
import java.util.UUID;

/** The answer to {@link ParcelsWanted} for one order: every shipment that it has, as of one moment. */
public record AllParcels(UUID orderId, List<ShipmentSnapshot> shipments) {
    public static final String TOPIC = "sync.parcels";
}
