package dev.waybill.benchmarks.load;

import org.jspecify.annotations.Nullable;

/** What a {@link Load} sends. All calls come from the thread that runs it. */
@FunctionalInterface
public interface Traffic {

    /** The request with this number, or null to end the run. Numbers go on from one run of a load to the next. */
    byte @Nullable [] request(long number);

    /** While this is false, no new request is sent. */
    default boolean hasRoom() {
        return true;
    }

    /** Hears of each reply, with the {@link System#nanoTime} at which its request was due. */
    default void answered(long number, long dueNanos, Response response) {}
}
