package dev.waybill.contracts.round;

import dev.waybill.contracts.Money;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A driver's report, as it is kept.
 *
 * @param pictures which of {@code signature} and {@code photo} it has
 * @param refusal why the parcel did not follow it; null if it did
 */
public record ReportView(
        UUID id,
        UUID roundId,
        UUID shipmentId,
        String driver,
        ReportRequest.Status status,
        Instant at,
        Instant receivedAt,
        @Nullable String signedBy,
        @Nullable String note,
        @Nullable Money collected,
        List<String> pictures,
        @Nullable String refusal) {}
