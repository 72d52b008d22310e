package dev.waybill.servers;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for something that another process does. */
public final class Patience {

    private static final Duration USUAL_PAUSE = Duration.ofMillis(50);

    private Patience() {}

    /** Whether the condition came true within the limit. */
    public static boolean await(Duration limit, BooleanSupplier condition) {
        return await(limit, USUAL_PAUSE, condition);
    }

    public static boolean await(Duration limit, Duration pause, BooleanSupplier condition) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            try {
                Thread.sleep(pause.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new ServerFailure("Interrupted while waiting", e);
            }
        }
        return true;
    }
}
