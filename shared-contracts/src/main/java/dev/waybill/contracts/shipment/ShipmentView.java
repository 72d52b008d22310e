package dev.waybill.contracts.shipment;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Address;
import dev.waybill.contracts.ShipmentKind;
import dev.waybill.contracts.ShipmentStatus;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A shipment as the API shows it.
 *
 * @param actions what its state allows
 * @param applied only in the reply to a scan: whether that scan changed anything
 */
public record ShipmentView(
        UUID id,
        UUID orderId,
        int sequence,
        ShipmentKind kind,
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
        List<Item> items,
        List<ScanView> scans,
        @Nullable Instant leftAt,
        @Nullable Instant returnedAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean applied) {

    public boolean allows(Action action) {
        return actions.contains(action);
    }
}
