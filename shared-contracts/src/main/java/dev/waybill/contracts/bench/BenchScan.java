package dev.waybill.contracts.bench;

/**
 * The parcel that a slip or a label belongs to.
 *
 * @param outdated whether that paper was made for an earlier plan, and is to be thrown away
 */
public record BenchScan(BenchParcel parcel, boolean outdated) {}
