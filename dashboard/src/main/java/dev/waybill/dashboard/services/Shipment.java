package dev.waybill.dashboard.services;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A shipment as the delivery service shows it.
 *
 * @param actions what that service allows now
 */
public record Shipment(
        UUID id,
        UUID orderId,
        @Nullable String reference,
        ShipmentStatus status,
        @Nullable String attention,
        List<String> actions,
        @Nullable String carrier,
        @Nullable String trackingCode,
        @Nullable Instant printedAt,
        Address shipTo,
        boolean express,
        long weightGrams,
        List<Item> items) {

    /** What to pack. */
    public record Item(String sku, String name, int quantity) {}

    public boolean allows(String action) {
        return actions.contains(action);
    }
}
