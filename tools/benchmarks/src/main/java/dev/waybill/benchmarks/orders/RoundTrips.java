package dev.waybill.benchmarks.orders;

import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.benchmarks.load.Load;
import dev.waybill.benchmarks.load.Requests;
import dev.waybill.benchmarks.load.Response;
import dev.waybill.benchmarks.load.Tally;
import dev.waybill.benchmarks.load.Traffic;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * Posts orders, and watches for their labels on a second thread. A trip ends when its label is seen, which is up to one
 * look later than its commit. A run returns only when every accepted order has been seen labelled.
 */
public final class RoundTrips {

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(10);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(60);
    private static final int SHORTEST_LOOK = 16;

    private final Load load;
    private final Requests requests;
    private final Labels labels;
    private final int mostUnderWay;

    /**
     * One run.
     *
     * @param elapsed from the first request until the last label, so that a backlog counts against the rate
     */
    public record Result(Tally posts, Latencies trips, Duration elapsed) {

        public double perSecond() {
            return trips.count() * 1e9 / elapsed.toNanos();
        }
    }

    @FunctionalInterface
    private interface Posting {
        Tally post(Traffic traffic) throws IOException;
    }

    /** Clients hold back while {@code mostUnderWay} accepted orders wait for their label. */
    public RoundTrips(Load load, Requests requests, Labels labels, int mostUnderWay) {
        this.load = load;
        this.requests = requests;
        this.labels = labels;
        this.mostUnderWay = mostUnderWay;
    }

    public Result flatOut(Duration time) throws IOException {
        return measure(traffic -> load.flatOut(time, traffic));
    }

    public Result atRate(int perSecond, Duration time) throws IOException {
        return measure(traffic -> load.atRate(perSecond, time, traffic));
    }

    private Result measure(Posting posting) throws IOException {
        long start = System.nanoTime();
        var underWay = new UnderWay();
        CompletableFuture<Latencies> trips = CompletableFuture.supplyAsync(underWay::watch);
        Tally posts;
        try {
            posts = posting.post(underWay).expectOnly(201);
        } finally {
            underWay.posting = false;
        }
        return new Result(posts, trips.join(), Duration.ofNanos(System.nanoTime() - start));
    }

    private final class UnderWay implements Traffic {

        /** When each order's request was due, oldest first. */
        private final Map<String, Long> waiting = new LinkedHashMap<>();

        private volatile boolean posting = true;

        @Override
        public byte[] request(long number) {
            return requests.post("/api/v1/orders", SampleOrders.json(number));
        }

        @Override
        public synchronized boolean hasRoom() {
            return waiting.size() < mostUnderWay;
        }

        @Override
        public synchronized void answered(long number, long dueNanos, Response response) {
            if (response.isSuccess()) {
                waiting.put(SampleOrders.reference(number), dueNanos);
            }
        }

        // Labels come in about the order of their orders, so it asks about the oldest, and further only while all are
        // done.
        Latencies watch() {
            var trips = new Latencies();
            long lastNews = System.nanoTime();
            int look = SHORTEST_LOOK;
            while (posting || !oldest(1).isEmpty()) {
                List<String> asked = oldest(look);
                List<String> done = asked.isEmpty() ? List.of() : labels.among(asked);
                long now = System.nanoTime();
                done.forEach(reference -> trips.recordNanos(now - finish(reference)));
                lastNews = asked.isEmpty() || !done.isEmpty() ? now : lastNews;
                if (now - lastNews > LONGEST_SILENCE.toNanos()) {
                    throw new IllegalStateException("The order " + asked.get(0) + " has had no label for a minute");
                }
                boolean mayBeMore = done.size() > look / 2;
                look = mayBeMore ? Math.min(look * 2, 256) : SHORTEST_LOOK;
                LockSupport.parkNanos(mayBeMore ? 0 : BETWEEN_LOOKS.toNanos());
            }
            return trips;
        }

        private synchronized List<String> oldest(int count) {
            return waiting.keySet().stream().limit(count).toList();
        }

        private synchronized long finish(String reference) {
            return Objects.requireNonNull(waiting.remove(reference));
        }
    }
}
