package dev.waybill.delivery.handling;

import org.jspecify.annotations.Nullable;

/**
 * The way that a parcel was last given.
 *
 * @param method its name; null where the settings chose the carrier
 * @param byOwnFleet whether that method has no rates
 * @param abroad whether the parcel crosses a customs border
 */
public record Route(@Nullable String method, boolean byOwnFleet, boolean abroad) {

    public static final Route NONE = new Route(null, false, false);
}
