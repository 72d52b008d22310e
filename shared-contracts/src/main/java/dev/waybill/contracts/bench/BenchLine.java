package dev.waybill.contracts.bench;

import org.jspecify.annotations.Nullable;

/**
 * One product of a parcel.
 *
 * @param number its place on the slip, from 1
 * @param checked how many of its units are in the box
 */
public record BenchLine(
        int number, String sku, String name, @Nullable String barcode, long quantity, long checked) {

    public long lacking() {
        return quantity - checked;
    }
}
