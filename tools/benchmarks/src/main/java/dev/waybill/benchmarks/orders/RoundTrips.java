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
final class RoundTrips {

    /** Flat out, clients hold back while this many orders wait for their label, so that intake cannot run away. */
    private static final int MOST_UNDER_WAY = 500;

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(25);
    private static final Duration BETWEEN_CLOSE_LOOKS = Duration.ofMillis(5);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(60);
    private static final int SHORTEST_LOOK = 32;

    private final String url;
    private final Requests requests;
    private final Labels labels;
    private long sent;
    private long accepted;

    /**
     * One run. Each time counts from when its request was due.
     *
     * @param elapsed from the first request until the last label, so that a backlog counts against the rate
     */
    record Result(Tally posts, Latencies acceptances, Latencies refusals, Latencies trips, Duration elapsed) {

        double perSecond() {
            return trips.count() * 1e9 / elapsed.toNanos();
        }
    }

    @FunctionalInterface
    private interface Posting {
        Tally post(Load load, Traffic traffic) throws IOException;
    }

    RoundTrips(String url, Requests requests, Labels labels) {
        this.url = url;
        this.requests = requests;
        this.labels = labels;
    }

    /** Over all runs. */
    long accepted() {
        return accepted;
    }

    Result flatOut(int clients, Duration time) throws IOException {
        return measure(
                clients,
                new UnderWay(MOST_UNDER_WAY, BETWEEN_LOOKS),
                (load, traffic) -> load.flatOut(time, traffic).expectOnly(201));
    }

    Result atRate(int clients, int perSecond, Duration time) throws IOException {
        return measure(
                clients,
                new UnderWay(Integer.MAX_VALUE, BETWEEN_CLOSE_LOOKS),
                (load, traffic) -> load.atRate(perSecond, time, traffic).expectOnly(201));
    }

    /** Allows refusals. {@code atThePeak} runs after the last reply, while the backlog is at its largest. */
    Result overload(int clients, int perSecond, Duration time, Runnable atThePeak) throws IOException {
        return measure(clients, new UnderWay(Integer.MAX_VALUE, BETWEEN_LOOKS), (load, traffic) -> {
            Tally posts = load.atRate(perSecond, time, traffic).expectOnly(201, 429);
            atThePeak.run();
            return posts;
        });
    }

    private Result measure(int clients, UnderWay underWay, Posting posting) throws IOException {
        long start = System.nanoTime();
        CompletableFuture<Latencies> watched =
                CompletableFuture.supplyAsync(underWay::watch, task -> new Thread(task, "watcher").start());
        Tally posts;
        try (var load = new Load(url, clients)) {
            posts = posting.post(load, underWay);
        } finally {
            underWay.posting = false;
        }
        Latencies trips = watched.join();
        sent += posts.latencies().count();
        accepted += trips.count();
        return new Result(
                posts, underWay.acceptances, underWay.refusals, trips, Duration.ofNanos(System.nanoTime() - start));
    }

    private final class UnderWay implements Traffic {

        /** When each order's request was due, oldest first. */
        private final Map<String, Long> waiting = new LinkedHashMap<>();

        private final Latencies acceptances = new Latencies();
        private final Latencies refusals = new Latencies();
        private final int most;
        private final Duration betweenLooks;
        private volatile boolean posting = true;

        UnderWay(int most, Duration betweenLooks) {
            this.most = most;
            this.betweenLooks = betweenLooks;
        }

        @Override
        public byte[] request(long number) {
            return requests.post("/api/v1/orders", SampleOrders.json(sent + number));
        }

        @Override
        public synchronized boolean hasRoom() {
            return waiting.size() < most;
        }

        @Override
        public synchronized void answered(long number, long dueNanos, Response response) {
            if (response.isSuccess()) {
                acceptances.recordNanos(System.nanoTime() - dueNanos);
                waiting.put(SampleOrders.reference(sent + number), dueNanos);
            } else if (response.body().contains("\"overloaded\"")) {
                refusals.recordNanos(System.nanoTime() - dueNanos);
            } else {
                throw new IllegalStateException("An order was answered with " + response);
            }
        }

        // Labels come in about the order of their orders, so it asks only a little beyond the number that it expects.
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
                boolean mayBeMore = done.size() > look * 3 / 4;
                look = mayBeMore ? Math.min(look * 2, 256) : SHORTEST_LOOK;
                LockSupport.parkNanos(mayBeMore ? 0 : betweenLooks.toNanos());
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
