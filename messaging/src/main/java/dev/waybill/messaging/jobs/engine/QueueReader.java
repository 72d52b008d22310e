package dev.waybill.messaging.jobs.engine;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Claims from one queue, keeping a {@link Bookmark} while there is a backlog. For one thread at a time. */
final class QueueReader {

    /** A bookmark lasts this many times as long as the claim without one took, which bounds what those cost. */
    private static final int BOOKMARK_LIFE_FACTOR = 20;

    private static final long MAX_BOOKMARK_LIFE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Jobs that are due but were not to be had are locked by another claim, which is about to commit. */
    private static final Duration LOCKED_PAUSE = Duration.ofMillis(20);

    private final String queue;
    private final Claims claims;
    private @Nullable Bookmark bookmark;
    private long bookmarkEnds;

    QueueReader(String queue, Claims claims) {
        this.queue = queue;
        this.claims = claims;
    }

    /**
     * @param leases for the first requests, or for all
     * @param nextIn when to read again for the others: zero if there may be more now, null if only after a wake-up
     */
    record Reading(List<Lease> leases, @Nullable Duration nextIn) {}

    void rewindTo(Instant dueAt) {
        if (bookmark != null) {
            bookmark.rewindTo(dueAt);
        }
    }

    Reading read(List<Claims.Request> requests) {
        long began = System.nanoTime();
        Bookmark kept = began - bookmarkEnds < 0 ? bookmark : null;
        Bookmark from = kept != null ? kept : new Bookmark();
        bookmark = null;

        List<Lease> leases = claims.claim(queue, requests, from, kept == null);

        if (kept == null) {
            long now = System.nanoTime();
            bookmarkEnds = now + Math.min((now - began) * BOOKMARK_LIFE_FACTOR, MAX_BOOKMARK_LIFE_NANOS);
        }
        int taken = leases.stream().mapToInt(lease -> lease.jobs().size()).sum();
        if (taken == requests.stream().mapToInt(Claims.Request::max).sum()) {
            bookmark = from;
        }
        // Only a claim from the head of the queue shows that it has nothing.
        return new Reading(leases, taken > 0 || kept != null ? Duration.ZERO : timeUntilClaimable());
    }

    private @Nullable Duration timeUntilClaimable() {
        return claims.timeUntilClaimable(queue)
                .map(time -> time.isZero() ? LOCKED_PAUSE : time)
                .orElse(null);
    }
}
