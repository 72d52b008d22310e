package dev.waybill.contracts.shipment;

import org.jspecify.annotations.Nullable;

/** What to pack. */
public record Item(
        String sku, String name, int quantity, @Nullable String barcode) {}
