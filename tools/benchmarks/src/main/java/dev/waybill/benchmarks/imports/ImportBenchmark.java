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
import java.sql.SQLException;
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

/**
 * Imports files while ordinary orders for the same products arrive, and exports the largest. The delivery service is
 * stopped after the first measurement, because labelling an order costs several times as much as importing it.
 */
@Command(
        name = "import",
        description = "Rows of CSV files and workbooks in and out, and what an import does to ordinary orders.")
public final class ImportBenchmark implements Callable<Integer> {

    private static final int ORDINARY_ORDERS_PER_SECOND = 20;
    private static final Duration LONGEST_IMPORT = Duration.ofMinutes(30);

    @Option(names = "--rows", description = "In the largest file. The smaller has a tenth.")
    int rows = 1_000_000;

    @Option(names = "--workbook-rows", description = "In the larger workbook. The other has a tenth.")
    int workbookRows = 100_000;

    @Option(names = "--labelled-rows", description = "In the file that is imported while delivery labels.")
    int labelledRows = 100_000;

    @Option(names = "--lines", description = "Rows for each order.")
    int lines = 3;

    @Option(names = "--warm-up", paramLabel = "ROWS", description = "Imported before anything is measured.")
    int warmUp = 100_000;

    @Option(names = "--jvm-flag", description = "For the order service, such as one that starts a profiler.")
    List<String> jvmFlags = new ArrayList<>();

    private record Work(String name, String prefix, int rows, int linesPerOrder, OrderFiles format) {
        Work(String name, String prefix, int rows, int linesPerOrder) {
            this(name, prefix, rows, linesPerOrder, OrderFiles.CSV);
        }
    }

    private record Run(Work work, double seconds, Latencies ordinaryOrders, Instant began, Map<String, Duration> cpu) {}

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = start();
                Load load = new Load(waybill.url(Part.ORDER_SERVICE), 16)) {
            SampleOrders.stock(api(waybill));
            run(waybill, load, new Work("Warm-up", "w", warmUp, lines));
            LabelTimes.awaitAll(waybill, Instant.now());
            Run shared = run(waybill, load, new Work("Import, while delivery labels", "d", labelledRows, lines));
            LabelTimes labels = LabelTimes.awaitAll(waybill, shared.began());
            waybill.part(Part.DELIVERY_SERVICE).stop();
            Run small = run(waybill, load, new Work("Import", "s", rows / 10, lines));
            Run large = run(waybill, load, new Work("Import", "l", rows, lines));
            double exportSeconds = secondsToExport(waybill, large);
            System.out.printf(Locale.ROOT, "Export: %,d rows in %.1f s%n", rows, exportSeconds);
            Run single = run(waybill, load, new Work("Import, one row an order", "o", rows / 10, 1));
            run(
                    waybill,
                    load,
                    new Work("Warm-up, workbook", "x", Math.min(warmUp, workbookRows) / 4, lines, OrderFiles.WORKBOOK));
            Run smallBook = run(
                    waybill, load, new Work("Import, workbook", "y", workbookRows / 10, lines, OrderFiles.WORKBOOK));
            Run largeBook =
                    run(waybill, load, new Work("Import, workbook", "z", workbookRows, lines, OrderFiles.WORKBOOK));
            report(List.of(small, large, single, smallBook, largeBook, shared), exportSeconds);
            System.out.printf(
                    Locale.ROOT,
                    "%nTen times the rows took %.1f times as long, and in a workbook %.1f times.%n",
                    large.seconds() / small.seconds(),
                    largeBook.seconds() / smallBook.seconds());
            System.out.println(labels.inWords(shared.seconds()));
        }
        return 0;
    }

    private Installation start() {
        return Installation.builder()
                .fullSpeed()
                .jvmFlags(Part.ORDER_SERVICE, "-Xmx384m")
                .jvmFlags(Part.ORDER_SERVICE, jvmFlags.toArray(String[]::new))
                .start();
    }

    /** Timed from the first byte of the upload until the import is done. */
    private Run run(Installation waybill, Load load, Work work) throws IOException {
        Path file = Files.createTempFile("waybill-bench", null);
        try {
            work.format().write(file, work.prefix(), work.rows(), work.linesPerOrder());
            var cpu = new CpuTime(waybill.instances().stream()
                    .filter(Instance::isRunning)
                    .collect(toMap(part -> part.part().toString(), Instance::pid)));
            Instant began = Instant.now();
            var body = BodyPublishers.ofFile(file);
            CompletableFuture<Reply> importing =
                    CompletableFuture.supplyAsync(() -> importAndWait(api(waybill), work.format(), body));
            var requests = new Requests(waybill.key("shop"));
            Tally ordinary = load.atRate(
                    ORDINARY_ORDERS_PER_SECOND,
                    LONGEST_IMPORT,
                    number -> importing.isDone() ? null : requests.post("/api/v1/orders", SampleOrders.json(number)));
            Reply ended = importing.join();
            ordinary.expectOnly(201);
            if (ended.number("/created") != (work.rows() + work.linesPerOrder() - 1) / work.linesPerOrder()) {
                throw new IllegalStateException("Not every order was created: " + ended);
            }
            double seconds = secondsBetween(began, Instant.parse(ended.text("/finishedAt")));
            System.out.printf(Locale.ROOT, "%s: %,d rows in %.1f s%n", work.name(), work.rows(), seconds);
            return new Run(work, seconds, ordinary.latencies(), began, cpu.sinceStart());
        } finally {
            Files.delete(file);
        }
    }

    private static Reply importAndWait(Api api, OrderFiles format, HttpRequest.BodyPublisher file) {
        Instant deadline = Instant.now().plus(LONGEST_IMPORT);
        Reply progress = api.withHeader("Content-Type", format.contentType)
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
            if (exported != imported.work().rows()) {
                throw new IllegalStateException("The export has " + exported + " of the "
                        + imported.work().rows() + " rows");
            }
        }
        return secondsBetween(began, Instant.now());
    }

    private void report(List<Run> runs, double exportSeconds) {
        var figures = new Table("Work", "Rows", "Seconds", "Rows/s", "Ordinary order p50 ms", "Ordinary order p99 ms");
        var costs = new Table("Work", "Rows", "Process", "CPU microseconds a row");
        for (Run run : runs) {
            Work work = run.work();
            Latencies replies = run.ordinaryOrders();
            figures.row(
                    work.name(),
                    work.rows(),
                    run.seconds(),
                    work.rows() / run.seconds(),
                    replies.millisAt(50),
                    replies.millisAt(99));
            run.cpu()
                    .forEach((process, time) ->
                            costs.row(work.name(), work.rows(), process, time.toNanos() / 1e3 / work.rows()));
        }
        figures.row("Export", rows, exportSeconds, rows / exportSeconds, "", "");
        System.out.printf("%n%s%n%s", costs, figures);
    }

    private static Api api(Installation waybill) {
        return new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin"));
    }

    private static double secondsBetween(Instant from, Instant to) {
        return Duration.between(from, to).toMillis() / 1e3;
    }
}
