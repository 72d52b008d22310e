package dev.waybill.servicekit.commit;

import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Where items wait for a locked row: on their request's thread, with no connection and out of the writer's way.
 *
 * <p>Any number may wait briefly. Once a wait has grown long, only those with a seat go on, and the others keep their
 * refusal, so that one row cannot take all of the service's requests.
 */
final class LockWaits {

    private static final Duration BRIEF = Duration.ofSeconds(2);
    private static final Duration LONGEST = Duration.ofSeconds(10);
    private static final long FIRST_PAUSE_MILLIS = 25;
    private static final long LONGEST_PAUSE_MILLIS = 200;
    private static final int SEATS = 32;

    private final Semaphore seats = new Semaphore(SEATS);
    private volatile long seatsNeededUntil = System.nanoTime();

    /** Commits the items, and again and again those that are refused as locked. A large request takes several seats. */
    <I, O> List<Verdict<O>> commit(List<I> items, long bytes, Function<List<I>, List<Verdict<O>>> commit) {
        long began = System.nanoTime();
        List<Verdict<O>> verdicts = new ArrayList<>(commit.apply(items));
        int wanted = 1 + (int) (bytes * SEATS / ByteBudget.BYTES);
        boolean seated = false;
        try {
            for (long pause = FIRST_PAUSE_MILLIS;
                    verdicts.stream().anyMatch(LockWaits::isLocked) && !hasPassed(LONGEST, began);
                    pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
                if (seatsAreNeeded(began) && !seated) {
                    seated = seats.tryAcquire(wanted);
                    if (!seated) {
                        break;
                    }
                }
                Thread.sleep(pause);
                repeatLocked(items, verdicts, commit);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } finally {
            seats.release(seated ? wanted : 0);
        }
        return verdicts;
    }

    private boolean seatsAreNeeded(long waitingSince) {
        if (hasPassed(BRIEF, waitingSince)) {
            // For long enough that the next to sit down renews it.
            seatsNeededUntil = System.nanoTime() + 2 * BRIEF.toNanos();
        }
        return System.nanoTime() - seatsNeededUntil < 0;
    }

    private static <I, O> void repeatLocked(
            List<I> items, List<Verdict<O>> verdicts, Function<List<I>, List<Verdict<O>>> commit) {
        List<I> locked = IntStream.range(0, items.size())
                .filter(i -> isLocked(verdicts.get(i)))
                .mapToObj(items::get)
                .toList();
        // A full queue must not refuse the whole request, whose other items are committed.
        if (Verdict.of(() -> commit.apply(locked)) instanceof Verdict.Done<List<Verdict<O>>> repeated) {
            Iterator<Verdict<O>> next = repeated.value().iterator();
            verdicts.replaceAll(verdict -> isLocked(verdict) ? next.next() : verdict);
        }
    }

    private static boolean isLocked(Verdict<?> verdict) {
        return verdict.fold(done -> false, refusal -> refusal.problem().code().equals(Refusal.LOCKED));
    }

    private static boolean hasPassed(Duration time, long since) {
        return System.nanoTime() - since > time.toNanos();
    }
}
