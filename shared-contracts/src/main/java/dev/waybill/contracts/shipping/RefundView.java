package dev.waybill.contracts.shipping;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.WireName;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A label whose postage was asked back. */
public record RefundView(
        UUID shipmentId,
        UUID orderId,
        @Nullable String reference,
        String carrier,
        String trackingCode,
        Money cost,
        Status status,
        Instant askedAt) {

    public enum Status implements WireName {
        OPEN,
        REFUNDED,
        REJECTED
    }
}
