package dev.waybill.orders.order;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.orders.plan.Carriage;
import dev.waybill.orders.plan.Parcel;
import dev.waybill.orders.plan.Progress;
import dev.waybill.orders.plan.Units;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;

/** A row of {@code parcels}. It travels as JSON, so that an order and its parcels are one row of a result. */
@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
record ParcelRow(
        UUID orderId,
        int sequence,
        ShipmentKind kind,
        @Nullable Units units,
        Parcel.@Nullable Details details,
        boolean cancelled,
        Instruction instruction,
        long sentVersion,
        @Nullable UUID shipmentId,
        long shipmentVersion,
        long appliedVersion,
        @Nullable ShipmentStatus status,
        @Nullable String attention,
        @Nullable String carrier,
        @Nullable String trackingCode,
        boolean printed,
        boolean packed,
        @Nullable Carriage carriage) {

    /** @param whole the order's lines in one parcel, whose units and details need no storing */
    static ParcelRow of(UUID orderId, Parcel parcel, Parcel whole) {
        Progress progress = parcel.progress();
        ShipmentSummary shipment = progress == null ? null : progress.shipment();
        return new ParcelRow(
                orderId,
                parcel.sequence(),
                parcel.kind(),
                parcel.units().equals(whole.units()) ? null : parcel.units(),
                parcel.details().equals(whole.details()) ? null : parcel.details(),
                parcel.cancelled(),
                parcel.instruction(),
                parcel.sentVersion(),
                shipment == null ? null : shipment.id(),
                progress == null ? 0 : progress.version(),
                progress == null ? 0 : progress.orderVersion(),
                shipment == null ? null : shipment.status(),
                shipment == null ? null : shipment.attention(),
                shipment == null ? null : shipment.carrier(),
                shipment == null ? null : shipment.trackingCode(),
                progress != null && progress.printed(),
                progress != null && progress.packed(),
                parcel.carriage().equals(Carriage.UNKNOWN) ? null : parcel.carriage());
    }

    Parcel toParcel(Parcel whole) {
        Progress progress = shipmentId == null || status == null
                ? null
                : new Progress(
                        new ShipmentSummary(shipmentId, status, attention, carrier, trackingCode),
                        shipmentVersion,
                        appliedVersion,
                        printed,
                        packed,
                        Objects.requireNonNullElse(carriage, Carriage.UNKNOWN));
        return new Parcel(
                sequence,
                kind,
                Objects.requireNonNullElse(units, whole.units()),
                Objects.requireNonNullElse(details, whole.details()),
                cancelled,
                instruction,
                sentVersion,
                progress);
    }
}
