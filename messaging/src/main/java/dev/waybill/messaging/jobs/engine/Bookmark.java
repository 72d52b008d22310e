package dev.waybill.messaging.jobs.engine;

import dev.waybill.messaging.jobs.NewJob;
import java.time.Instant;
import java.util.Arrays;

/**
 * How far an instance has read into a queue that it is draining, for each priority.
 *
 * <p>Until a vacuum, finished jobs stay at the head of the index, and a claim that starts there walks over them all.
 * Starting at the bookmark keeps claims as fast at the millionth job as at the first, even while an old snapshot stops
 * the vacuum. Wake-ups move it back, and since those can be lost, it is soon dropped in any case.
 */
final class Bookmark {

    /** Before any job. */
    static final Instant BEGINNING = Instant.parse("0001-01-01T00:00:00Z");

    private static final int PRIORITIES = NewJob.LAST_PRIORITY + 1;

    private final Instant[] times = new Instant[PRIORITIES];
    private final long[] ids = new long[PRIORITIES];

    Bookmark() {
        Arrays.fill(times, BEGINNING);
    }

    /** Makes sure that jobs due at that time are ahead. */
    void rewindTo(Instant dueAt) {
        for (int priority = 0; priority < PRIORITIES; priority++) {
            if (!times[priority].isBefore(dueAt)) {
                set(priority, dueAt, 0);
            }
        }
    }

    /** A claim ended with this job, so it left nothing of an earlier priority that was due when it looked. */
    void advanceTo(int priority, Instant runAt, long id, Instant lookedAt) {
        for (int earlier = 0; earlier < priority; earlier++) {
            set(earlier, lookedAt, 0);
        }
        set(priority, runAt, id);
    }

    String[] times() {
        return SqlTimes.array(Arrays.asList(times), time -> time);
    }

    long[] ids() {
        return ids.clone();
    }

    private void set(int priority, Instant time, long id) {
        times[priority] = time;
        ids[priority] = id;
    }
}
