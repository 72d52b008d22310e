package dev.waybill.contracts.round;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A parcel on a round.
 *
 * @param title its order's reference, with its number if it is not the first
 * @param trackingCode of the label that it was put on the round with
 * @param drop null once the stop is called off
 */
public record StopView(
        UUID shipmentId,
        String title,
        String trackingCode,
        StopState state,
        @Nullable Drop drop) {}
