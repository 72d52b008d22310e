package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.load.Latencies;

/** The time from beginning to add a job, its commit included, until a worker that was waiting has it. */
final class PickUp {

    private PickUp() {}

    interface Sample {
        long nanos() throws InterruptedException;
    }

    /** A fifth as many samples again come first, to warm up, and are not counted. */
    static Latencies measure(int samples, Sample sample) throws InterruptedException {
        var latencies = new Latencies();
        for (int n = -samples / 5; n < samples; n++) {
            long nanos = sample.nanos();
            if (n >= 0) {
                latencies.recordNanos(nanos);
            }
        }
        return latencies;
    }

    /** Long enough for a worker to find the queue empty and begin to wait. */
    static void letTheQueueIdle() throws InterruptedException {
        Thread.sleep(15);
    }
}
