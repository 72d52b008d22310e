package dev.waybill.launcher.supervisor;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How often a part was restarted, and when it is next. The pause doubles while it keeps dying, and it is never given up.
 *
 * @param streak the restarts since it last stayed up
 * @param next null unless it is down, and is to come back
 * @param cause why it was down last, or still is
 */
public record Restarts(
        long count,
        long streak,
        @Nullable Instant last,
        @Nullable Instant next,
        String cause) {

    static final Restarts NONE = new Restarts(0, 0, null, null, "");

    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);
    private static final Duration STAYED_UP = Duration.ofMinutes(2);

    Restarts ended(Instant now, String why) {
        long recent = last == null || now.isAfter(last.plus(STAYED_UP)) ? 0 : streak;
        long seconds = Math.min(1L << Math.min(recent, Integer.SIZE), LONGEST_PAUSE.toSeconds());
        return new Restarts(count, recent, last, now.plusSeconds(seconds), why);
    }

    /** Also when the clock was set back. */
    boolean isDue(Instant now) {
        return next != null && (!now.isBefore(next) || next.isAfter(now.plus(LONGEST_PAUSE)));
    }

    Restarts heldUpBy(String obstacle) {
        return new Restarts(count, streak, last, next, obstacle);
    }

    Restarts tried(Instant now) {
        return new Restarts(count + 1, streak + 1, now, null, cause);
    }

    /** A person has started or stopped it meanwhile. */
    Restarts calledOff() {
        return new Restarts(count, streak, last, null, cause);
    }
}
