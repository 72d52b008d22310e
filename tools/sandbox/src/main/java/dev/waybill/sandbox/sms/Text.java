package dev.waybill.sandbox.sms;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A text message in either direction. One that goes out is queued for a moment and then has its last status. */
record Text(
        String sid,
        String from,
        String to,
        String body,
        boolean inbound,
        Instant at,
        @Nullable Integer errorCode) {

    static final Duration QUEUE_TIME = Duration.ofMillis(250);

    String customer() {
        return inbound ? from : to;
    }

    boolean isQueued(Instant now) {
        return !inbound && now.isBefore(at.plus(QUEUE_TIME));
    }

    boolean isUndelivered() {
        return errorCode != null;
    }

    String lastStatus() {
        if (inbound) {
            return "received";
        }
        return isUndelivered() ? "undelivered" : "delivered";
    }

    /** A rough count, which takes plain ASCII for the GSM alphabet. */
    int segments() {
        var narrow = body.chars().allMatch(character -> character < 128);
        return body.length() <= (narrow ? 160 : 70) ? 1 : (body.length() - 1) / (narrow ? 153 : 67) + 1;
    }
}
