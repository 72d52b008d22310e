package dev.waybill.messaging;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Wakes one waiting thread. Rings that come while it works are remembered, and merged into one. */
public final class Doorbell {

    private final Semaphore rings = new Semaphore(0);

    public void ring() {
        if (rings.availablePermits() == 0) {
            rings.release();
        }
    }

    /** Returns whether it rang within the limit. */
    public boolean await(Duration limit) throws InterruptedException {
        boolean rang = rings.tryAcquire(limit.toNanos(), TimeUnit.NANOSECONDS);
        return rings.drainPermits() > 0 || rang;
    }
}
