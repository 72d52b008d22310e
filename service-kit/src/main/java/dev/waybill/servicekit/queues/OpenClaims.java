package dev.waybill.servicekit.queues;

import dev.waybill.servicekit.problem.Refusal;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Bounds the requests for jobs that are unanswered. They hold no thread, but each holds the server's buffers. */
@Component
class OpenClaims {

    /** Counted apart, so that idle workers cannot keep out one who does not ask to wait. */
    private static final int MAX_WITHOUT_WAIT = 250;

    private final Semaphore withoutWait = new Semaphore(MAX_WITHOUT_WAIT);
    private final Semaphore waiting;

    OpenClaims(@Value("${waybill.jobs.max-waiting:500}") int maxWaiting) {
        this.waiting = new Semaphore(maxWaiting);
    }

    /** Takes a place or refuses, and returns what gives the place back. */
    Runnable admit(Duration patience) {
        Semaphore places = patience.isZero() ? withoutWait : waiting;
        if (!places.tryAcquire()) {
            throw Refusal.overloaded();
        }
        return places::release;
    }
}
