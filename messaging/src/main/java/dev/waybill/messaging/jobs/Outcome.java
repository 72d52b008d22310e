package dev.waybill.messaging.jobs;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/**
 * How an attempt at a job ended.
 *
 * @param at when to run the job again
 * @param after the same, counted from now on the database's clock
 */
public record Outcome(
        Kind kind,
        @Nullable String error,
        @Nullable Instant at,
        @Nullable Duration after) {

    /** Gives the job its place in the queue back, as if it had not been taken. */
    public static final Outcome UNTOUCHED = new Outcome(Kind.NOT_NOW, null, null, null);

    private static final Outcome DONE = new Outcome(Kind.DONE, null, null, null);
    private static final int MAX_ERROR_LENGTH = 2000;

    /** Only {@code RETRY} and {@code FAILED} have an error, and spend an attempt. */
    public enum Kind {
        DONE,
        NOT_NOW,
        RETRY,
        FAILED
    }

    public Outcome {
        Assert.isTrue(
                (error != null) == (kind == Kind.RETRY || kind == Kind.FAILED),
                "Failures, and only they, have an error");
        error = error == null ? null : storable(error);
    }

    public static Outcome done() {
        return DONE;
    }

    /** Runs the job again at that time, without spending an attempt. */
    public static Outcome notBefore(Instant time) {
        return new Outcome(Kind.NOT_NOW, null, time, null);
    }

    /** Runs the job again after that wait, without spending an attempt. */
    public static Outcome notFor(Duration wait) {
        return new Outcome(Kind.NOT_NOW, null, null, wait);
    }

    /** Runs the job again after its back-off, unless this was its last attempt. */
    public static Outcome retry(String error) {
        return new Outcome(Kind.RETRY, error, null, null);
    }

    /** As {@link #retry(String)}, with a wait that replaces the back-off. */
    public static Outcome retry(String error, Duration wait) {
        return new Outcome(Kind.RETRY, error, null, wait);
    }

    /** Puts the job on the failed list at once. */
    public static Outcome failed(String error) {
        return new Outcome(Kind.FAILED, error, null, null);
    }

    private static String storable(String error) {
        return error.substring(0, Math.min(error.length(), MAX_ERROR_LENGTH)).replace('\0', ' ');
    }
}
