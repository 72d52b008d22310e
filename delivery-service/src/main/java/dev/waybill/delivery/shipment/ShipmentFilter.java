package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which shipments are listed.
 *
 * @param trackingCode also finds the shipment whose voided label had it
 */
public record ShipmentFilter(
        @Nullable UUID orderId,
        @Nullable ShipmentStatus status,
        @Nullable String trackingCode,
        @Nullable Boolean needsAttention,
        @Nullable Cause cause,
        @Nullable Boolean printed) {}
