package dev.waybill.delivery.shipment;

/** Knows where a customer can follow a parcel. */
public interface ShipmentPages {

    String urlOf(Shipment shipment);

    /** Whether the shop has said that its customers can reach that address. */
    boolean arePublished();
}
