package dev.waybill.contracts;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What an order shows of its shipment.
 *
 * @param attention why a person is needed, in plain words that name the fix
 */
public record ShipmentSummary(
        UUID id,
        ShipmentStatus status,
        @Nullable String attention,
        @Nullable String carrier,
        @Nullable String trackingCode) {}
