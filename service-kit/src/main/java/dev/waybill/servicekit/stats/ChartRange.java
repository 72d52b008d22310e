package dev.waybill.servicekit.stats;

import dev.waybill.contracts.WireName;
import java.time.Instant;

/** How far back a chart looks, and how finely. */
public enum ChartRange implements WireName {
    HOUR(60, 60),
    DAY(15 * 60, 96),
    WEEK(2 * 60 * 60, 84);

    final int stepSeconds;
    final int steps;

    ChartRange(int stepSeconds, int steps) {
        this.stepSeconds = stepSeconds;
        this.steps = steps;
    }

    /** The start of the first step. The last one holds the given time. */
    Instant startAt(Instant now) {
        return Instant.ofEpochSecond((now.getEpochSecond() / stepSeconds - steps + 1) * stepSeconds);
    }
}
