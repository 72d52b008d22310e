package dev.waybill.messaging.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/**
 * A job to add.
 *
 * @param payload JSON
 * @param runAt null for now
 * @param priority from 0, which goes first, to 9
 * @param dedupeKey a queue holds one waiting or running job for each key
 * @param traceparent the W3C trace that its handler continues; null for the caller's own
 */
public record NewJob(
        String payload,
        @Nullable Instant runAt,
        int priority,
        @Nullable String dedupeKey,
        @Nullable String traceparent) {

    public static final int MAX_PAYLOAD_BYTES = 256 * 1024;
    public static final int MAX_KEY_LENGTH = 255;
    public static final int DEFAULT_PRIORITY = 5;
    public static final int LAST_PRIORITY = 9;

    public NewJob {
        Assert.isTrue(fits(payload), "A job's payload must be at most 256 KiB");
        Assert.isTrue(priority >= 0 && priority <= LAST_PRIORITY, "A job's priority must be from 0 to 9");
        Assert.isTrue(
                dedupeKey == null || (!dedupeKey.isEmpty() && dedupeKey.length() <= MAX_KEY_LENGTH),
                "A job's dedupe key must have 1 to 255 characters");
    }

    public NewJob(String payload, @Nullable Instant runAt, int priority, @Nullable String dedupeKey) {
        this(payload, runAt, priority, dedupeKey, null);
    }

    public static NewJob of(String payload) {
        return new NewJob(payload, null, DEFAULT_PRIORITY, null);
    }

    public static boolean fits(String payload) {
        return payload.length() <= MAX_PAYLOAD_BYTES / 3 || payload.getBytes(UTF_8).length <= MAX_PAYLOAD_BYTES;
    }

    public NewJob runAt(Instant time) {
        return new NewJob(payload, time, priority, dedupeKey, traceparent);
    }

    public NewJob priority(int level) {
        return new NewJob(payload, runAt, level, dedupeKey, traceparent);
    }

    public NewJob dedupeKey(String key) {
        return new NewJob(payload, runAt, priority, key, traceparent);
    }

    public NewJob traceparent(@Nullable String parent) {
        return new NewJob(payload, runAt, priority, dedupeKey, parent);
    }
}
