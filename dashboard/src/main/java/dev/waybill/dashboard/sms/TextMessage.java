package dev.waybill.dashboard.sms;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One text to one number. */
record TextMessage(
        UUID id,
        UUID orderId,
        String to,
        String text,
        String status,
        @Nullable String providerId,
        @Nullable String error,
        Instant createdAt) {

    /** One that the provider took and could not deliver is not sent again. */
    public boolean retryable() {
        return providerId == null && (status.equals("failed") || status.equals("unknown"));
    }
}
