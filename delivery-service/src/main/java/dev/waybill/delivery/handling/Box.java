package dev.waybill.delivery.handling;

import org.jspecify.annotations.Nullable;

/**
 * A box's outer size.
 *
 * @param name null for the one in the settings
 * @param grams when it is empty
 */
public record Box(@Nullable String name, double lengthCm, double widthCm, double heightCm, int grams) {

    boolean isAsLargeAs(Box other) {
        return lengthCm == other.lengthCm && widthCm == other.widthCm && heightCm == other.heightCm;
    }
}
