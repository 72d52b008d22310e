package dev.waybill.messaging.jobs;

import org.jspecify.annotations.Nullable;

/**
 * One attempt at a job. A job runs at least once, so its handler must be safe to repeat.
 *
 * @param payload JSON
 * @param attempt counts from 1
 * @param lastAttempt whether a failure now puts the job on the failed list
 * @param traceparent the trace in which the job was added, if there was one
 */
public record Job(
        long id,
        String payload,
        int attempt,
        boolean lastAttempt,
        @Nullable String traceparent) {

    public Job(long id, String payload, int attempt, boolean lastAttempt) {
        this(id, payload, attempt, lastAttempt, null);
    }
}
