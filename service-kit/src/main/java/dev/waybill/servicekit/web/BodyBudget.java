package dev.waybill.servicekit.web;

import dev.waybill.servicekit.problem.Refusal;
import java.util.concurrent.Semaphore;

/** The bytes that bodies may have together. The first of each are free, so that a small request always gets in. */
final class BodyBudget {

    private final Semaphore left;
    private final int freeBytes;

    /** @param freeBytes of each body; the number of request threads bounds their sum */
    BodyBudget(int bytes, int freeBytes) {
        this.left = new Semaphore(bytes);
        this.freeBytes = freeBytes;
    }

    Share newShare() {
        return new Share();
    }

    /** What one request holds of the budget. */
    final class Share implements AutoCloseable {

        private int held;

        /** Refuses the request as overload if the budget does not have so much. */
        void growTo(int bodyBytes) {
            int due = bodyBytes - freeBytes - held;
            if (due > 0) {
                if (!left.tryAcquire(due)) {
                    throw Refusal.overloaded();
                }
                held += due;
            }
        }

        @Override
        public void close() {
            if (held > 0) {
                left.release(held);
                held = 0;
            }
        }
    }
}
