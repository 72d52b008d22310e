package dev.waybill.servicekit.stats;

/** How often something happened, and how long it took. */
record Tally(long count, long totalMs, long maxMs) {
    Tally plus(Tally other) {
        return new Tally(count + other.count, totalMs + other.totalMs, Math.max(maxMs, other.maxMs));
    }
}
