package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Patience;
import dev.waybill.servers.postgres.Databases;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Handlers in the process that holds the queue. */
final class JavaWorkers implements AutoCloseable {

    private static final String DATABASE = "java_workers";

    private final Map<Integer, NoOpHandler> handlers =
            Map.of(1, new NoOpHandler(1, 200), 100, new NoOpHandler(100, 20), 1000, new NoOpHandler(1000, 4));
    private final NoOpHandler shared = new NoOpHandler("shared", 1000, 4);

    private final Map<String, Long> pids;
    private final JobLibrary library;
    private final JobLibrary second;

    JavaWorkers(Installation waybill) {
        Endpoint postgres = waybill.endpoint(Part.POSTGRES);
        pids = Map.of("postgres", waybill.part(Part.POSTGRES).pid());
        new Databases(postgres).createIfAbsent(DATABASE);
        library = new JobLibrary(
                postgres,
                DATABASE,
                Stream.concat(handlers.values().stream(), Stream.of(shared)).toList());
        second = new JobLibrary(postgres, DATABASE, List.of(shared));
    }

    Drain drain(int batch, int jobs) throws IOException, InterruptedException {
        return drain(handler(batch), jobs);
    }

    /** In batches of 1,000. Each instance has its own connections and threads. */
    Drain drainOnTwoInstances(int jobs) throws IOException, InterruptedException {
        return drain(shared, jobs);
    }

    private Drain drain(NoOpHandler handler, int jobs) throws IOException, InterruptedException {
        String queue = handler.settings().queue();
        library.queues().setPaused(queue, true);
        library.fill(queue, jobs, (job, n) -> job);
        library.vacuum();
        long before = completed();
        return Drain.of(jobs, pids, () -> {
            library.queues().setPaused(queue, false);
            handler.await(jobs);
            if (!Patience.await(Duration.ofMinutes(1), Duration.ofMillis(1), () -> completed() >= before + jobs)) {
                throw new IllegalStateException("Jobs were handled and never completed");
            }
        });
    }

    private long completed() {
        return library.completed() + second.completed();
    }

    int concurrency(int batch) {
        return handler(batch).settings().concurrency();
    }

    /** They are spread over all priorities, so that they lie both before and after the due ones in the index. */
    void addDelayed(int batch, int jobs) {
        Instant nextYear = Instant.now().plus(Duration.ofDays(365));
        library.fill(
                handler(batch).settings().queue(),
                jobs,
                (job, n) -> job.runAt(nextYear.plusSeconds(n)).priority(n % 10));
    }

    Latencies pickUp(int samples) throws InterruptedException {
        return pickUp(samples, library);
    }

    Latencies pickUpFromAnotherInstance(int samples) throws InterruptedException {
        return pickUp(samples, second);
    }

    @Override
    public void close() {
        second.close();
        library.close();
    }

    private Latencies pickUp(int samples, JobLibrary producer) throws InterruptedException {
        NoOpHandler handler = handler(1);
        return PickUp.measure(samples, () -> {
            PickUp.letTheQueueIdle();
            long began = System.nanoTime();
            producer.jobs().add(handler.settings().queue(), NewJob.of("{}"));
            return handler.await(1) - began;
        });
    }

    private NoOpHandler handler(int batch) {
        return Objects.requireNonNull(handlers.get(batch));
    }
}
