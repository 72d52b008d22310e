package dev.waybill.benchmarks.load;

import org.HdrHistogram.Histogram;

/** How long each of many things took, to three digits. For one thread at a time. */
public final class Latencies {

    private final Histogram micros = new Histogram(3);

    public void recordNanos(long nanos) {
        micros.recordValue(Math.max(0, nanos / 1_000));
    }

    public long count() {
        return micros.getTotalCount();
    }

    public double millisAt(double percentile) {
        return micros.getValueAtPercentile(percentile) / 1_000.0;
    }
}
