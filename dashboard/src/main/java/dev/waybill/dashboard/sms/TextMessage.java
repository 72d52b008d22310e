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
        @Nullable String error,
        Instant createdAt) {

    public boolean retryable() {
        return status.equals("failed") || status.equals("unknown");
    }
}
