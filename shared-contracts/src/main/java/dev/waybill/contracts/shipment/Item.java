package dev.waybill.contracts.shipment;

/** What to pack. */
public record Item(String sku, String name, int quantity) {}
