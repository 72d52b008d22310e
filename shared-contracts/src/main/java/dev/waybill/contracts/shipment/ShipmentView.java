package dev.waybill.contracts.shipment;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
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
 * @param weightGrams of the whole parcel once it is packed, and until then of its items
 * @param shippingMethod the name that its order gave
 * @param method the one that it goes by; null until it is due, and where the settings choose the carrier
 * @param cost of its label, if that was bought
 * @param box that it was packed in, or that its label was bought for
 * @param trackingUrl its page for the customer
 * @param test whether its label was bought with a test key, so that no carrier will take it
 * @param customs whether it crosses a customs border, and so has papers
 * @param quote the price that waits for a person to agree
 * @param suggestedAddress what the carrier would put for an address that it could not verify
 * @param note for the packer
 * @param instructions for the driver
 * @param collect on delivery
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
        @Nullable String shippingMethod,
        @Nullable String method,
        @Nullable String service,
        @Nullable Money cost,
        @Nullable String box,
        @Nullable Instant packedAt,
        @Nullable String trackingUrl,
        boolean test,
        boolean customs,
        @Nullable Money quote,
        @Nullable Address suggestedAddress,
        @Nullable String note,
        @Nullable String instructions,
        @Nullable Money collect,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean applied) {

    public boolean allows(Action action) {
        return actions.contains(action);
    }
}
