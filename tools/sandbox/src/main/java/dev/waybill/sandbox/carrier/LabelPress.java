package dev.waybill.sandbox.carrier;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Draws one label at a time, and refuses those that would wait long. Drawing is the sandbox's only costly work: if all
 * of a backlog were drawn at once, every download would time out, be asked for again, and add to the backlog.
 */
final class LabelPress {

    private final Semaphore turn = new Semaphore(1, true);
    private final Duration longestWait;

    LabelPress(Duration longestWait) {
        this.longestWait = longestWait;
    }

    byte[] print(Supplier<byte[]> drawing) {
        if (!awaitTurn()) {
            throw EasyPostErrors.of(503, "SERVICE_UNAVAILABLE", "Too many labels are waiting to be drawn.");
        }
        try {
            return drawing.get();
        } finally {
            turn.release();
        }
    }

    private boolean awaitTurn() {
        try {
            return turn.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
