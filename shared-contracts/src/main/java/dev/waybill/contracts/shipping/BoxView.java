package dev.waybill.contracts.shipping;

/**
 * A box that parcels are packed in.
 *
 * @param grams of the empty box with its padding
 * @param version its {@code ETag}, without the quotes
 */
public record BoxView(String name, double lengthCm, double widthCm, double heightCm, int grams, long version) {}
