package dev.waybill.contracts.stock;

import org.jspecify.annotations.Nullable;

/**
 * A product and its counts.
 *
 * @param onHand the units in the shop, reserved or not; null if they are not tracked
 * @param reserved the units promised to open orders and sales, tracked or not
 * @param available what a new order can have
 * @param backordered the units that orders wait for
 * @param packed the units in packed parcels that have not left
 * @param printed the units in other parcels that have not left, and whose labels are printed
 * @param hsCode its tariff number, for customs
 * @param originCountry where it was made, as an ISO 3166-1 alpha-2 code
 */
public record Product(
        String sku,
        String name,
        int weightGrams,
        @Nullable Long onHand,
        long reserved,
        @Nullable Long available,
        long backordered,
        long packed,
        long printed,
        @Nullable String hsCode,
        @Nullable String originCountry,
        @Nullable String barcode) {}
