package dev.waybill.delivery.shipment;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A shipment as the API shows it. */
@Schema(name = "Shipment")
public record ShipmentView(
        UUID id,
        UUID orderId,
        @Nullable String reference,
        ShipmentStatus status,
        @Nullable String attention,
        @Nullable Cause attentionCause,
        List<Action> actions,
        @Nullable String carrier,
        @Nullable String trackingCode,
        @Nullable Instant printedAt,
        Address shipTo,
        boolean express,
        @Nullable Instant shipAfter,
        long weightGrams,
        List<Consignment.Item> items,
        List<Scan> scans,
        @Nullable Instant leftAt,
        @Nullable Instant returnedAt) {

    public static ShipmentView of(Shipment shipment) {
        ShipmentSnapshot reported = shipment.snapshot();
        Consignment order = shipment.consignment();
        return new ShipmentView(
                reported.id(),
                reported.orderId(),
                order.reference(),
                reported.status(),
                reported.attention(),
                shipment.attention() == null ? null : shipment.attention().cause(),
                Action.allowedFor(shipment),
                reported.carrier(),
                reported.trackingCode(),
                shipment.printedAt(),
                reported.shipTo(),
                order.express(),
                order.shipAfter(),
                order.weightGrams(),
                order.items(),
                shipment.journey().scans(),
                reported.leftAt(),
                reported.returnedAt());
    }
}
