package dev.waybill.messaging;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A reading that is taken on demand, and at most once a second. */
public final class Cached<T> implements Supplier<T> {

    private static final long LIFE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Supplier<T> source;
    private @Nullable T value;
    private long takenAt;

    public Cached(Supplier<T> source) {
        this.source = source;
    }

    @Override
    public synchronized T get() {
        if (value == null || System.nanoTime() - takenAt > LIFE_NANOS) {
            value = source.get();
            takenAt = System.nanoTime();
        }
        return value;
    }
}
