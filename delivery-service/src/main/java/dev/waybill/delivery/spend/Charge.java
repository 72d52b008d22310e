package dev.waybill.delivery.spend;

import dev.waybill.contracts.Money;
import dev.waybill.delivery.shipment.Label;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A label that a carrier has sold.
 *
 * @param reference the carrier's id of its booking
 * @param boughtAt null for now
 * @param pickup equal for labels that one of the carrier's manifests may list together
 * @param test whether it was under a test key, and so cost nothing
 */
public record Charge(
        String reference,
        UUID orderId,
        int sequence,
        Label label,
        @Nullable String method,
        Money cost,
        @Nullable Instant boughtAt,
        String pickup,
        boolean test) {}
