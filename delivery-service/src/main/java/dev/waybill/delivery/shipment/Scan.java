package dev.waybill.delivery.shipment;

import dev.waybill.contracts.ShipmentStatus;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A report of where a parcel was.
 *
 * @param trackingCode of the label that was scanned
 * @param by the name of the key that sent it; null when a carrier did
 * @param failed whether it could not be delivered
 */
public record Scan(
        ShipmentStatus status,
        Instant at,
        @Nullable String trackingCode,
        @Nullable String note,
        @Nullable String signedBy,
        @Nullable String by,
        boolean failed) {

    /** The same for a scan and its repeats. */
    public UUID id() {
        return UUID.nameUUIDFromBytes(
                (status + " " + at + " " + failed + " " + trackingCode).getBytes(StandardCharsets.UTF_8));
    }

    boolean isOf(@Nullable String code) {
        return Objects.equals(trackingCode, code);
    }

    /** Without its free text, which may name the customer. */
    Scan anonymous() {
        return new Scan(status, at, trackingCode, null, null, by, failed);
    }

    boolean repeats(Scan other) {
        return status == other.status
                && failed == other.failed
                && at.equals(other.at)
                && Objects.equals(trackingCode, other.trackingCode);
    }
}
