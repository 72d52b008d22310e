package dev.waybill.delivery.shipment;

import java.util.List;

/** Acts on changes in the transaction that stores them. Every order passes here, so stay at a statement a batch. */
public interface ShipmentObserver {

    void changed(List<ShipmentChange> changes);
}
