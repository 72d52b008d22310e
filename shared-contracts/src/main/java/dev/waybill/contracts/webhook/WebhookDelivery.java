package dev.waybill.contracts.webhook;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One event on its way to one endpoint, as the log shows it.
 *
 * @param id what the receiver gets as {@code webhook-id}, in every attempt
 * @param attempts since it was last resent
 */
public record WebhookDelivery(
        UUID id,
        UUID endpointId,
        String event,
        @Nullable UUID orderId,
        DeliveryStatus status,
        int attempts,
        @Nullable String lastError,
        @Nullable Instant nextAttemptAt,
        Instant createdAt) {

    public static final String TEST_EVENT = "webhook.test";
    public static final String WHILE_DISABLED = "The endpoint was disabled.";

    public record Attempt(
            long id,
            Instant at,
            @Nullable Integer httpStatus,
            @Nullable String error,
            long durationMs) {}
}
