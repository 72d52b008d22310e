package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.servers.Databases;
import dev.waybill.servers.Endpoint;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Handlers in the process that holds the queue. */
final class JavaWorkers implements AutoCloseable {

    private static final String DATABASE = "java_workers";

    private final Map<Integer, NoOpHandler> handlers =
            Map.of(1, new NoOpHandler(1, 200), 100, new NoOpHandler(100, 20), 1000, new NoOpHandler(1000, 4));
    private final Endpoint postgres;
    private final Map<String, Long> pids;
    private final JobLibrary library;

    JavaWorkers(Installation waybill) {
        postgres = waybill.endpoint(Part.POSTGRES);
        pids = Map.of("postgres", waybill.part(Part.POSTGRES).pid());
        new Databases(postgres).createIfAbsent(DATABASE);
        library = new JobLibrary(postgres, DATABASE, handlers.values());
    }

    Drain drain(int batch, int jobs) throws IOException, InterruptedException {
        NoOpHandler handler = handler(batch);
        String queue = handler.settings().queue();
        library.queues().setPaused(queue, true);
        library.fill(queue, jobs, (job, n) -> job);
        library.vacuum();
        long before = library.completed();
        return Drain.of(jobs, pids, () -> {
            library.queues().setPaused(queue, false);
            handler.await(jobs);
            library.awaitCompleted(before + jobs);
        });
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
        try (var other = new JobLibrary(postgres, DATABASE, List.of())) {
            return pickUp(samples, other);
        }
    }

    @Override
    public void close() {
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
