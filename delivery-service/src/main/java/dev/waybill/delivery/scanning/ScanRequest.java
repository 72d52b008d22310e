package dev.waybill.delivery.scanning;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.WireName;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person's scan.
 *
 * @param trackingCode the label that was scanned; needed in a batch, and otherwise the shipment's own by default
 * @param at now by default
 */
public record ScanRequest(
        @Size(max = 100) @Nullable String trackingCode,
        @NotNull ScanStatus status,
        @Nullable Instant at,
        @Size(max = 500) @Nullable String note,
        @Size(max = 200) @Nullable String signedBy) {

    /** The statuses that a person can report. */
    public enum ScanStatus implements WireName {
        IN_TRANSIT,
        OUT_FOR_DELIVERY,
        /** Nobody was home. The parcel stays out for delivery. */
        ATTEMPTED,
        DELIVERED,
        RETURNING,
        RETURNED,
        LOST
    }

    @Nullable
    String code() {
        return trackingCode == null ? null : Label.codeAsTyped(trackingCode);
    }

    public Scan of(Shipment shipment, String by, Instant now) {
        boolean failed = status == ScanStatus.ATTEMPTED;
        return new Scan(
                failed ? ShipmentStatus.OUT_FOR_DELIVERY : ShipmentStatus.valueOf(status.name()),
                at == null ? now : at,
                trackingCode == null ? shipment.trackingCode() : code(),
                note,
                signedBy,
                by,
                failed);
    }
}
