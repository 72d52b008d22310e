package dev.waybill.servicekit.commit;

import java.time.Instant;
import java.time.temporal.ChronoField;

/** Versions follow the database's clock, so a restored backup does not rewind them. */
public final class Versions {

    private Versions() {}

    /** The version after the last, which is 0 for a new record. */
    public static long next(long last, Instant now) {
        return Math.max(last + 1, now.getEpochSecond() * 1_000_000 + now.getLong(ChronoField.MICRO_OF_SECOND));
    }
}
