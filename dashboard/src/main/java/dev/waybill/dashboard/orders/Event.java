package dev.waybill.dashboard.orders;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of an order's timeline.
 *
 * @param at null where no service keeps the time
 */
record Event(
        @Nullable Instant at,
        String event,
        @Nullable String detail,
        @Nullable String actor) {

    public String tone() {
        return switch (event) {
            case "attention_needed", "delivery_failed", "cancel_failed", "correction_failed", "lost", "sms_failed" ->
                "bad";
            case "attempt_failed", "held", "returning", "returned", "sms_unknown" -> "warn";
            case "delivered" -> "good";
            default -> "plain";
        };
    }
}
