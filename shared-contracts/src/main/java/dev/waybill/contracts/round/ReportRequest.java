package dev.waybill.contracts.round;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.WireName;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a driver recorded about a stop.
 *
 * @param trackingCode of the label that the driver was shown
 * @param at when it happened, however much later it is sent
 * @param collected what was paid at the door
 * @param signature a PNG or JPEG picture
 * @param photo likewise
 */
@SuppressWarnings("ArrayRecordComponent") // It is only read and written, never compared.
public record ReportRequest(
        @NotNull UUID shipmentId,
        @NotBlank @Size(max = 100) String trackingCode,
        @NotNull Status status,
        @NotNull Instant at,
        @Size(max = 200) @Nullable String signedBy,
        @Size(max = 500) @Nullable String note,
        @Valid @Nullable Money collected,
        byte @Nullable [] signature,
        byte @Nullable [] photo) {

    public static final int LARGEST_PICTURE = 1024 * 1024;

    public enum Status implements WireName {
        /** It is on the van. */
        OUT_FOR_DELIVERY,
        DELIVERED,
        ATTEMPTED
    }
}
