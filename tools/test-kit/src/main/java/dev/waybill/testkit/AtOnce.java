package dev.waybill.testkit;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs calls on threads of their own, released together. */
public final class AtOnce {

    private AtOnce() {}

    /** The results of {@code call(0)} to {@code call(count - 1)}, in that order. */
    public static <T> List<T> run(int count, IntFunction<T> call) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        try {
            var start = new Phaser(count);
            List<CompletableFuture<T>> results = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> {
                                start.arriveAndAwaitAdvance();
                                return call.apply(i);
                            },
                            threads))
                    .toList();
            return results.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }
}
