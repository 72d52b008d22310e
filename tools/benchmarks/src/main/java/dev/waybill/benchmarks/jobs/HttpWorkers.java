package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.benchmarks.load.Load;
import dev.waybill.benchmarks.load.Requests;
import dev.waybill.benchmarks.load.Response;
import dev.waybill.benchmarks.load.Traffic;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Workers that call the packaged order service. */
final class HttpWorkers {

    private static final String QUEUE = "/api/v1/queues/noop";

    private final Installation waybill;
    private final Api api;
    private final Requests requests;

    HttpWorkers(Installation waybill) {
        this.waybill = waybill;
        this.api = new Api(waybill.url(Part.ORDER_SERVICE), waybill.key("worker"));
        this.requests = new Requests(waybill.key("worker"));
    }

    int concurrency(int batch) {
        return batch == 1 ? 64 : batch <= 100 ? 16 : 4;
    }

    /** One request leases a batch, and another completes it. */
    Drain drain(int batch, int jobs) throws IOException, InterruptedException, SQLException {
        return drain(batch, jobs, false);
    }

    /** The request that completes a job leases the next. */
    Drain drainInOneRequestEach(int jobs) throws IOException, InterruptedException, SQLException {
        return drain(1, jobs, true);
    }

    private Drain drain(int batch, int jobs, boolean joined) throws IOException, InterruptedException, SQLException {
        for (int from = 0; from < jobs; from += 1000) {
            add(from, Math.min(from + 1000, jobs));
        }
        try (Connection database = waybill.connect(Part.ORDER_SERVICE);
                Statement vacuum = database.createStatement();
                Load load = new Load(waybill.url(Part.ORDER_SERVICE), concurrency(batch))) {
            vacuum.execute("vacuum analyze messaging.jobs");
            var traffic = new Draining(batch, jobs, joined);
            var pids = Map.of(
                    "postgres",
                    waybill.part(Part.POSTGRES).pid(),
                    "service",
                    waybill.part(Part.ORDER_SERVICE).pid());
            Drain drain = Drain.of(
                    jobs,
                    pids,
                    () -> load.flatOut(Duration.ofMinutes(10), traffic).expectOnly(200));
            if (traffic.completed != jobs) {
                throw new IllegalStateException("%d of %d jobs were completed".formatted(traffic.completed, jobs));
            }
            return drain;
        }
    }

    Latencies pickUp(int samples) throws InterruptedException {
        record Arrival(long nanos, Reply lease) {}
        ExecutorService worker = Executors.newSingleThreadExecutor();
        try {
            return PickUp.measure(samples, () -> {
                CompletableFuture<Arrival> waiting = CompletableFuture.supplyAsync(
                        () -> {
                            Reply lease = api.post(QUEUE + "/next", "{\"waitMs\":30000}");
                            return new Arrival(System.nanoTime(), lease);
                        },
                        worker);
                PickUp.letTheQueueIdle();
                long began = System.nanoTime();
                add(0, 1);
                Arrival arrival = waiting.join();
                api.post(
                                QUEUE + "/complete",
                                completionOf(arrival.lease().expect(200).json()))
                        .expect(200);
                return arrival.nanos() - began;
            });
        } finally {
            worker.shutdown();
        }
    }

    private void add(int from, int to) {
        String jobs = IntStream.range(from, to)
                .mapToObj(n -> "{\"payload\":{\"n\":" + n + "}}")
                .collect(Collectors.joining(","));
        api.post(QUEUE + "/jobs", "{\"jobs\":[" + jobs + "]}").expect(201);
    }

    private static String completionOf(JsonNode lease) {
        String ids = lease.get("jobs")
                .valueStream()
                .map(job -> job.get("id").asString())
                .collect(Collectors.joining(","));
        return "{\"token\":" + lease.get("token") + ",\"ids\":[" + ids + "]}";
    }

    /** A connection that is free completes a batch if one is in hand, and otherwise asks for the next. */
    private final class Draining implements Traffic {

        private final byte[] next;
        private final Queue<byte[]> completions = new ArrayDeque<>();
        private final boolean joined;
        private int toAskFor;
        private int toArrive;
        private int completed;

        Draining(int batch, int jobs, boolean joined) {
            this.joined = joined;
            next = requests.post(QUEUE + "/next", "{\"max\":" + batch + "}");
            toAskFor = (jobs + batch - 1) / batch;
            toArrive = toAskFor;
        }

        @Override
        public boolean hasRoom() {
            return !completions.isEmpty() || toAskFor > 0 || toArrive == 0;
        }

        @Override
        public byte @Nullable [] request(long number) {
            if (completions.isEmpty() && toAskFor > 0) {
                toAskFor--;
                return next;
            }
            return completions.poll();
        }

        @Override
        public void answered(long number, long dueNanos, Response response) {
            if (!response.isSuccess()) {
                throw new IllegalStateException("The service answered " + response);
            }
            JsonNode reply = JsonMapper.shared().readTree(response.body());
            if (reply.has("token")) {
                toArrive--;
                completed += reply.at("/done/accepted").size();
                if (joined && toAskFor > 0) {
                    toAskFor--;
                    completions.add(requests.post(QUEUE + "/next", "{\"done\":" + completionOf(reply) + "}"));
                } else {
                    completions.add(requests.post(QUEUE + "/complete", completionOf(reply)));
                }
            } else {
                completed += reply.get("accepted").size();
            }
        }
    }
}
