package dev.waybill.orders.http;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How an HTTP call ended.
 *
 * @param status 0 if no reply came
 * @param retryAfter zero unless the reply asked for a wait
 * @param failure why no reply came
 * @param mayHaveArrived false only if no connection was made
 * @param headers the first of each, by its name in lower case
 * @param cutShort whether the body reached the limit, and was read no further
 */
public record Answer(
        int status,
        String body,
        Duration retryAfter,
        @Nullable String failure,
        boolean mayHaveArrived,
        Duration took,
        Map<String, String> headers,
        boolean cutShort) {

    public Answer(
            int status,
            String body,
            Duration retryAfter,
            @Nullable String failure,
            boolean mayHaveArrived,
            Duration took) {
        this(status, body, retryAfter, failure, mayHaveArrived, took, Map.of(), false);
    }

    static Answer none(String failure, boolean mayHaveArrived, Duration took) {
        return new Answer(0, "", Duration.ZERO, failure, mayHaveArrived, took);
    }

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** A sentence for an operator. It never quotes the reply. */
    public String summary() {
        return failure != null ? failure : "The reply was HTTP " + status + ".";
    }
}
