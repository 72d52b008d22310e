package dev.waybill.contracts.tracking;

import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parcel as anybody with its link may see it. It has no field for an address, a person, a product, a price or a note.
 *
 * @param shop the name that parcels are sent from
 * @param reference the order's
 * @param carrier null for the own fleet, and before there is a label
 * @param carrierUrl the carrier's own page about it
 * @param steps oldest first
 * @param parcels all of the order's, with this one
 */
public record TrackedParcel(
        @Nullable String shop,
        @Nullable String reference,
        int sequence,
        ShipmentKind kind,
        Stage stage,
        @Nullable String carrier,
        @Nullable String trackingCode,
        @Nullable String carrierUrl,
        List<Step> steps,
        List<Sibling> parcels) {

    /** Where a parcel is, without the shop's inner workings. */
    public enum Stage implements WireName {
        PREPARING,
        IN_TRANSIT,
        OUT_FOR_DELIVERY,
        ATTEMPTED,
        DELIVERED,
        RETURNING,
        RETURNED,
        LOST,
        CANCELLED
    }

    public record Step(Stage stage, Instant at) {}

    /** A parcel of the same order, and the token of its page. */
    public record Sibling(int sequence, ShipmentKind kind, Stage stage, String token) {}
}
