package dev.waybill.contracts.sms;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One text to one number.
 *
 * @param event set for an update about an order, as {@code campaignId} is for a campaign's message
 * @param parcel the sequence of the one that an update is about; null where the order's only parcel is its first
 * @param tries how often it was handed to the provider
 * @param dueAt when it may be sent or, while it is {@code sending}, asked about
 */
public record TextMessage(
        UUID id,
        UUID orderId,
        @Nullable Update event,
        @Nullable Integer parcel,
        @Nullable UUID campaignId,
        String to,
        String text,
        Instant createdAt,
        MessageStatus status,
        int tries,
        Instant dueAt,
        @Nullable String providerId,
        @Nullable String error) {

    /** One that the provider took and could not deliver is not sent again. */
    public boolean retryable() {
        return providerId == null && (status == MessageStatus.FAILED || status == MessageStatus.UNKNOWN);
    }
}
