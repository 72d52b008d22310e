package dev.waybill.contracts.shipment;

import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A report of where a parcel was.
 *
 * @param trackingCode of the label that was scanned
 * @param by the name of the key that sent it; null when a carrier did, whose scan cannot be taken back
 * @param failed whether it could not be delivered, as a carrier or a driver reported
 * @param applied false where the label was void, or the parcel was further already
 */
public record ScanView(
        UUID id,
        ShipmentStatus status,
        Instant at,
        @Nullable String trackingCode,
        @Nullable String note,
        @Nullable String signedBy,
        @Nullable String by,
        boolean failed,
        boolean applied) {}
