package dev.waybill.benchmarks.jobs;

import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Drains jobs that do nothing, beside two other queues, and times how soon a lone job is picked up. */
@Command(name = "jobs", description = "The job queue beside BullMQ and graphile-worker.")
public final class JobsBenchmark implements Callable<Integer> {

    private static final List<Integer> BATCH_SIZES = List.of(1, 100, 1000);

    /** In the order in which they are measured. The last leaves its delayed jobs behind. */
    enum Topic {
        BATCHES,
        PICKUP,
        PEERS,
        BACKLOG;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(names = "--jobs", description = "Jobs in each drain. Batches of 1 drain a tenth as many.")
    int jobs = 50_000;

    @Option(names = "--rounds", description = "Drains of each kind. The median is shown.")
    int rounds = 3;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Load on the order service before it is measured.")
    int warmUp = 90;

    @Option(names = "--samples", description = "Lone jobs whose pick-up is timed.")
    int samples = 500;

    @Option(names = "--delayed", description = "Jobs that are due next year, in the last measurement.")
    int delayed = 1_000_000;

    @Option(names = "--only", split = ",", description = "Any of ${COMPLETION-CANDIDATES}.")
    EnumSet<Topic> topics = EnumSet.allOf(Topic.class);

    @Override
    public Integer call() throws Exception {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = start();
                var java = new JavaWorkers(waybill)) {
            java.drain(1000, 4 * jobs);
            for (Instant end = Instant.now().plusSeconds(warmUp);
                    isOverHttp() && Instant.now().isBefore(end); ) {
                new HttpWorkers(waybill).drain(1, jobsIn(1));
                new HttpWorkers(waybill).drainInOneRequestEach(jobsIn(1));
            }
            for (Topic topic : topics) {
                System.out.printf("%n%s%n", measure(topic, waybill, java));
            }
        }
        return 0;
    }

    private boolean isOverHttp() {
        return !topics.equals(EnumSet.of(Topic.BACKLOG));
    }

    private Installation start() {
        return Installation.builder()
                .transport(Transport.QUEUE_TABLE)
                .instances(Part.DELIVERY_SERVICE, 0)
                .instances(Part.ORDER_SERVICE, isOverHttp() ? 1 : 0)
                .instances(Part.REDIS, topics.contains(Topic.PEERS) ? 1 : 0)
                .fullSpeed()
                .start();
    }

    private Object measure(Topic topic, Installation waybill, JavaWorkers java) throws Exception {
        return switch (topic) {
            case BATCHES -> batchSizes(java, new HttpWorkers(waybill));
            case PICKUP -> pickUp(java, new HttpWorkers(waybill));
            case PEERS -> new PeerComparison(waybill, java).measure(jobs, rounds);
            case BACKLOG -> backlogs(java);
        };
    }

    private Table batchSizes(JavaWorkers java, HttpWorkers http) throws Exception {
        var table = new Table("Workers", "Batch", "At once", "Jobs/s", "PostgreSQL CPU us/job", "Service", "Benchmark");
        for (int batch : BATCH_SIZES) {
            addRow(
                    table,
                    "In process",
                    batch,
                    java.concurrency(batch),
                    warmMedianOf(() -> java.drain(batch, jobsIn(batch))));
        }
        for (int batch : BATCH_SIZES) {
            addRow(table, "HTTP", batch, http.concurrency(batch), warmMedianOf(() -> http.drain(batch, jobsIn(batch))));
        }
        return table;
    }

    private Table pickUp(JavaWorkers java, HttpWorkers http) throws InterruptedException {
        var table = new Table("Pick-up on an idle queue", "p50 ms", "p99 ms");
        addRow(table, "In process", java.pickUp(samples));
        addRow(table, "In process, added on another instance", java.pickUpFromAnotherInstance(samples));
        addRow(table, "HTTP", http.pickUp(samples));
        return table;
    }

    private Table backlogs(JavaWorkers java) throws Exception {
        var table = new Table("Due jobs", "Delayed jobs", "Jobs/s", "% of the first");
        double usual = medianOf(() -> java.drain(1000, jobs)).perSecond();
        double tenfold = java.drain(1000, 10 * jobs).perSecond();
        java.addDelayed(1000, delayed);
        double crowded = medianOf(() -> java.drain(1000, jobs)).perSecond();
        return table.row(jobs, 0, usual, 100)
                .row(10 * jobs, 0, tenfold, Math.round(100 * tenfold / usual))
                .row(jobs, delayed, crowded, Math.round(100 * crowded / usual));
    }

    private int jobsIn(int batch) {
        return batch == 1 ? Math.max(1, jobs / 10) : jobs;
    }

    private Drain warmMedianOf(Callable<Drain> drain) throws Exception {
        drain.call();
        return medianOf(drain);
    }

    private Drain medianOf(Callable<Drain> drain) throws Exception {
        List<Drain> drains = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            drains.add(drain.call());
        }
        return Drain.median(drains);
    }

    private static void addRow(Table table, String workers, int batch, int atOnce, Drain drain) {
        System.out.printf(Locale.ROOT, "%s, batches of %,d: %,.0f jobs a second%n", workers, batch, drain.perSecond());
        table.row(
                workers,
                batch,
                atOnce,
                drain.perSecond(),
                drain.cpuOf("postgres"),
                drain.cpuOf("service"),
                drain.cpuOf("benchmark"));
    }

    private static void addRow(Table table, String workers, Latencies latencies) {
        table.row(workers, latencies.millisAt(50), latencies.millisAt(99));
    }
}
