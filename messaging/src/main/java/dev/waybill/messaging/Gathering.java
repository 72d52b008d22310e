package dev.waybill.messaging;

import java.util.concurrent.locks.LockSupport;

/**
 * The pause after a batch whose callers waited for it. Each batch has a fixed cost, and a crowd that is served the moment
 * it arrives is served in many small ones. A few callers cause no pause.
 */
public final class Gathering {
    private static final int CROWD = 4;
    private static final long NANOS_FOR_EACH = 250_000;
    private static final long MOST_NANOS = 2_000_000;

    private Gathering() {}

    public static void after(int callers) {
        if (callers >= CROWD) {
            LockSupport.parkNanos(Math.min(callers * NANOS_FOR_EACH, MOST_NANOS));
        }
    }
}
