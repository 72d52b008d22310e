package dev.waybill.servicekit.restore;

import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whether a service can trust its database to hold all that it ever committed.
 *
 * @param now by the database's clock
 * @param gapFrom null if it can; else a time after which changes may be missing, until the service has checked
 * @param gapUntil when the last gap was noticed, which also tells one gap from another
 * @param restored whether the open gap is known to be a restore, and not only a restart
 * @param restoredAt when the last restore was noticed, settled or not
 */
public record Footing(
        Instant now,
        @Nullable Instant gapFrom,
        Instant gapUntil,
        boolean restored,
        @Nullable Instant restoredAt) {

    /** For the clocks of other machines, and for work that was under way. */
    private static final Duration MARGIN = Duration.ofMinutes(5);

    /** From when on to check the open gap. */
    public Instant checkFrom() {
        return Objects.requireNonNull(gapFrom).minus(MARGIN);
    }

    public boolean hasGap() {
        return gapFrom != null;
    }

    /** A 503 while a restore has not been settled. */
    public void refuseIfRestored() {
        if (restored) {
            throw Refusal.unavailable(
                    "restoring",
                    "The database was restored from a backup, and the services are still comparing their records."
                            + " Nothing was done; repeat the request shortly.");
        }
    }
}
