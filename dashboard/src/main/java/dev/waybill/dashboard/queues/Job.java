package dev.waybill.dashboard.queues;

import dev.waybill.dashboard.page.Show;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

/**
 * A job as an operator sees it.
 *
 * @param errors the last few, oldest first
 */
public record Job(
        long id,
        String status,
        @Nullable JsonNode payload,
        int payloadBytes,
        int priority,
        @Nullable String dedupeKey,
        int attempts,
        Instant createdAt,
        Instant runAt,
        @Nullable Instant failedAt,
        List<Failure> errors,
        List<String> actions) {

    private static final int LONGEST_GLIMPSE = 120;

    /** How one attempt ended. */
    public record Failure(Instant at, String error) {}

    public String lastError() {
        return errors.isEmpty() ? "" : errors.get(errors.size() - 1).error();
    }

    /** A list leaves out a large payload. */
    public String payloadText() {
        return payload == null || payload.isNull() ? Show.count(payloadBytes, "byte") : payload.toPrettyString();
    }

    public String glimpse() {
        return StringUtils.truncate(payloadText().replaceAll("\\s+", " "), LONGEST_GLIMPSE);
    }
}
