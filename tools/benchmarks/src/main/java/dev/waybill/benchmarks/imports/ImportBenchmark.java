package dev.waybill.benchmarks.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.waybill.benchmarks.CpuTime;
import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.benchmarks.load.Load;
import dev.waybill.benchmarks.load.Requests;
import dev.waybill.benchmarks.load.Tally;
import dev.waybill.benchmarks.orders.SampleOrders;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Imports a file and one ten times its size, while ordinary orders for the same products arrive, and exports the larger. */
@Command(name = "import", description = "CSV rows in and out, and what an import does to ordinary orders.")
public final class ImportBenchmark implements Callable<Integer> {

    private static final int ORDINARY_ORDERS_PER_SECOND = 20;
    private static final Duration LONGEST_IMPORT = Duration.ofMinutes(30);

    @Option(names = "--rows", description = "In the larger file.")
    int rows = 1_000_000;

    @Option(names = "--lines", description = "Rows for each order.")
    int lines = 3;

    @Option(names = "--warm-up", paramLabel = "ROWS", description = "Imported before anything is measured.")
    int warmUp = 200_000;

    @Option(names = "--alone", description = "Leave out the delivery service, which otherwise labels orders meanwhile.")
    boolean alone;

    @Option(names = "--jvm-flag", description = "For the order service, such as one that starts a profiler.")
    List<String> jvmFlags = new ArrayList<>();

    private record Run(int rows, double seconds, Latencies ordinaryOrders, Instant began, Map<String, Duration> cpu) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = start();
                Load load = new Load(waybill.url(Part.ORDER_SERVICE), 16)) {
            SampleOrders.stock(api(waybill));
            run(waybill, load, "w", warmUp);
            Run small = run(waybill, load, "s", rows / 10);
            Run large = run(waybill, load, "l", rows);
            report(small, large, secondsToExport(waybill, large));
        }
        return 0;
    }

    private Installation start() {
        return Installation.builder()
                .instances(Part.DELIVERY_SERVICE, alone ? 0 : 1)
                .fullSpeed()
                .jvmFlags(Part.ORDER_SERVICE, "-Xmx384m")
                .jvmFlags(Part.ORDER_SERVICE, jvmFlags.toArray(String[]::new))
                .start();
    }

    /** Timed from the first byte of the upload until the import is done. */
    private Run run(Installation waybill, Load load, String prefix, int size) throws IOException {
        Path file = Files.createTempFile("waybill-bench", ".csv");
        try {
            OrderFiles.write(file, prefix, size, lines);
            var cpu = new CpuTime(waybill.instances().stream()
                    .collect(toMap(part -> part.part().toString(), Instance::pid)));
            Instant began = Instant.now();
            var body = BodyPublishers.ofFile(file);
            CompletableFuture<Reply> importing = CompletableFuture.supplyAsync(() -> importAndWait(api(waybill), body));
            var requests = new Requests(waybill.key("shop"));
            Tally ordinary = load.atRate(
                    ORDINARY_ORDERS_PER_SECOND,
                    LONGEST_IMPORT,
                    number -> importing.isDone() ? null : requests.post("/api/v1/orders", SampleOrders.json(number)));
            Reply ended = importing.join();
            ordinary.expectOnly(201);
            if (ended.number("/created") != (size + lines - 1) / lines) {
                throw new IllegalStateException("Not every order was created: " + ended);
            }
            double seconds = secondsBetween(began, Instant.parse(ended.text("/finishedAt")));
            System.out.printf(Locale.ROOT, "Imported %,d rows in %.1f s%n", size, seconds);
            return new Run(size, seconds, ordinary.latencies(), began, cpu.sinceStart());
        } finally {
            Files.delete(file);
        }
    }

    private static Reply importAndWait(Api api, HttpRequest.BodyPublisher file) {
        Instant deadline = Instant.now().plus(LONGEST_IMPORT);
        Reply progress = api.withHeader("Content-Type", "text/csv")
                .post("/imports", file)
                .expect(202);
        while (progress.text("/status").equals("running") && Instant.now().isBefore(deadline)) {
            LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
            progress = api.get("/imports/" + progress.text("/id")).expect(200);
        }
        return progress;
    }

    private static double secondsToExport(Installation waybill, Run imported) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(
                        waybill.url(Part.ORDER_SERVICE) + "/api/v1/exports/orders.csv?from=" + imported.began()))
                .header("Authorization", "Bearer " + waybill.key("viewer"))
                .build();
        Instant began = Instant.now();
        try (var file = new BufferedReader(new InputStreamReader(
                HttpClient.newHttpClient()
                        .send(request, BodyHandlers.ofInputStream())
                        .body(),
                UTF_8))) {
            long exported = file.lines().filter(row -> row.startsWith("l-")).count();
            if (exported != imported.rows()) {
                throw new IllegalStateException("The export has " + exported + " of the " + imported.rows() + " rows");
            }
        }
        return secondsBetween(began, Instant.now());
    }

    private static void report(Run small, Run large, double exportSeconds) {
        var figures = new Table("Work", "Rows", "Seconds", "Rows/s", "Ordinary order p50 ms", "Ordinary order p99 ms");
        for (Run run : List.of(small, large)) {
            Latencies replies = run.ordinaryOrders();
            figures.row(
                    "Import",
                    run.rows(),
                    run.seconds(),
                    run.rows() / run.seconds(),
                    replies.millisAt(50),
                    replies.millisAt(99));
        }
        figures.row("Export", large.rows(), exportSeconds, large.rows() / exportSeconds, "", "");
        var costs = new Table("Process", "CPU microseconds a row of the larger import");
        large.cpu().forEach((name, time) -> costs.row(name, time.toNanos() / 1e3 / large.rows()));
        System.out.printf(
                Locale.ROOT,
                "%n%s%nTen times the rows took %.1f times as long.%n%n%s",
                figures,
                large.seconds() / small.seconds(),
                costs);
    }

    private static Api api(Installation waybill) {
        return new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin"));
    }

    private static double secondsBetween(Instant from, Instant to) {
        return Duration.between(from, to).toMillis() / 1e3;
    }
}
