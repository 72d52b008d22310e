package dev.waybill.dashboard.access;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets a few passwords be checked at a time and a few more wait, so that log-ins never take the pages' threads. */
final class Turnstile {

    private static final int AT_ONCE = 2;
    private static final int WITH_THOSE_WAITING = 24;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);

    private final Semaphore inside = new Semaphore(WITH_THOSE_WAITING);
    private final Semaphore working = new Semaphore(AT_ONCE, true);

    <T> T pass(Supplier<T> check) {
        return holding(inside, Duration.ZERO, () -> holding(working, LONGEST_WAIT, check));
    }

    private static <T> T holding(Semaphore places, Duration patience, Supplier<T> work) {
        try {
            if (!places.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new Setback.Met(Setback.BUSY);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new Setback.Met(Setback.BUSY);
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }
}
