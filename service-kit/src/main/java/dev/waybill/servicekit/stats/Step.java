package dev.waybill.servicekit.stats;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What was counted in one step of a chart. */
public final class Step {
    private final Instant at;
    private final Map<String, Tally> tallies = new HashMap<>();

    Step(Instant at) {
        this.at = at;
    }

    void put(String name, Tally tally) {
        tallies.put(name, tally);
    }

    public Instant at() {
        return at;
    }

    public long count(String name) {
        Tally tally = tallies.get(name);
        return tally == null ? 0 : tally.count();
    }

    /** Null if nothing was timed. */
    public @Nullable Long meanMs(String name) {
        Tally tally = tallies.get(name);
        return tally == null ? null : tally.totalMs() / tally.count();
    }

    /** Null if nothing was timed. */
    public @Nullable Long maxMs(String name) {
        Tally tally = tallies.get(name);
        return tally == null ? null : tally.maxMs();
    }
}
