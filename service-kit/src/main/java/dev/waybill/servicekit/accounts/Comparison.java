package dev.waybill.servicekit.accounts;

import dev.waybill.servicekit.restore.Footing;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How far the two services have come in agreeing on the roster.
 *
 * @param revision of this service's roster
 * @param theirs the digest of what the other last said that it holds
 * @param comparedAt when the last question that it has answered was asked
 * @param unanswered the questions asked since its last answer
 */
record Comparison(
        UUID revision,
        @Nullable String theirs,
        @Nullable Instant comparedAt,
        @Nullable Instant askedAt,
        int unanswered) {

    private static final Duration FIRST_WAIT = Duration.ofSeconds(2);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    /** A restored database may hold people who have been removed since, until the other service has said which. */
    boolean inDoubt(Footing footing) {
        Instant restoredAt = footing.restoredAt();
        return restoredAt != null && (comparedAt == null || comparedAt.isBefore(restoredAt));
    }

    /** An installation with no accounts sends nothing, which the other service might be too old to read. */
    boolean isDue(Roster ours, Footing footing) {
        if (ours.isEmpty() && !inDoubt(footing)) {
            return false;
        }
        if (askedAt == null || askedAt.isBefore(footing.gapUntil())) {
            return true;
        }
        boolean agreed = unanswered == 0 && ours.digest().equals(theirs) && !inDoubt(footing);
        Duration waited = Duration.between(askedAt, footing.now());
        Duration patience = FIRST_WAIT.multipliedBy(1L << Math.min(Math.max(unanswered - 1, 0), 10));
        return waited.compareTo(LONGEST_WAIT) >= 0 || (!agreed && waited.compareTo(patience) >= 0);
    }
}
