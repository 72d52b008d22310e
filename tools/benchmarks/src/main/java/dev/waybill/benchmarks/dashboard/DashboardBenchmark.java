package dev.waybill.benchmarks.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waybill.benchmarks.CpuTime;
import dev.waybill.benchmarks.History;
import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.benchmarks.orders.SampleOrders;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How long the dashboard's pages take, with many orders stored. */
@Command(name = "dashboard", description = "Page times with a million orders stored.")
public final class DashboardBenchmark implements Callable<Integer> {

    private static final int OPEN_ORDERS = 1_000;
    private static final int PAGE_SIZE = 50;
    private static final String NOTHING = "No order matches";

    @Option(names = "--orders", description = "Delivered orders to store first.")
    int orders = 1_000_000;

    @Option(names = "--warm-up", description = "Unmeasured requests for each page.")
    int warmUp = 10;

    @Option(names = "--requests", description = "Measured requests for each page.")
    int requests = 60;

    @Option(names = "--searches", description = "Only the searches, which need half as much to be stored.")
    boolean onlySearches;

    private record Visit(String path, String expected) {}

    private interface Writing {
        void to(Connection database, UUID model) throws SQLException;
    }

    @Override
    public Integer call() throws Exception {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = Installation.builder()
                .transport(Transport.QUEUE_TABLE)
                .with(Part.DASHBOARD)
                .start()) {
            History history =
                    new History(Math.max(orders, 2 * PAGE_SIZE), Instant.now().minus(Duration.ofHours(1)));
            store(history, waybill);
            var reader = new Reader(waybill.url(Part.DASHBOARD), "admin", waybill.password("admin"));
            measure(waybill, reader, history, warmUp);
            System.out.printf("%n%s", measure(waybill, reader, history, requests));
        }
        return 0;
    }

    private static Map<String, IntFunction<Visit>> pages(History history) {
        Map<String, IntFunction<Visit>> pages = new LinkedHashMap<>();
        pages.put("Overview", n -> new Visit("/", "Latest orders"));
        pages.put("Overview of the week", n -> new Visit("/?range=week", "Latest orders"));
        pages.put("List", n -> new Visit("/orders", "Next page"));
        pages.put(
                "A page at any depth",
                n -> new Visit("/orders?cursor=" + cursorAfter(history.orderId(n)), history.reference(n - 1)));
        pages.putAll(searches(history));
        pages.put("An order", n -> new Visit("/orders/" + history.orderId(n), history.trackingCode(n)));
        return pages;
    }

    private static Map<String, IntFunction<Visit>> searches(History history) {
        Map<String, IntFunction<String>> forOneOrder = new LinkedHashMap<>();
        forOneOrder.put("reference", history::reference);
        forOneOrder.put("email", history::email);
        forOneOrder.put("phone", history::phone);
        forOneOrder.put("phone as dialled at home", n -> history.phone(n).replaceFirst("\\+1(...)(...)", "($1) $2-"));
        forOneOrder.put("street and postcode", n -> history.street(n) + ", " + history.postcode(n));
        forOneOrder.put("short id", n -> history.orderId(n).toString().substring(28));
        forOneOrder.put("tracking code", history::trackingCode);
        forOneOrder.put(
                "tracking code with spaces", n -> history.trackingCode(n).replaceAll("....", "$0 "));

        Map<String, IntFunction<Visit>> pages = new LinkedHashMap<>();
        forOneOrder.forEach((kind, text) -> pages.put(
                "Search by " + kind,
                n -> search(text.apply(n), history.orderId(n).toString())));
        pages.put(
                "Search by a replaced code",
                n -> search(history.replacedCode(n), history.orderId(n - n % 10).toString()));
        pages.put("Search by name", n -> search(history.name(n), ">" + history.name(n) + "<"));
        pages.put(
                "Search by name, reversed and with accents",
                n -> search(
                        history.name(n)
                                .replaceFirst("(.*) (.*)", "$2, $1")
                                .replace('o', 'ø')
                                .replace('e', 'é'),
                        ">" + history.name(n) + "<"));
        pages.put("Search that finds nearly all", n -> search("example.com", "Next page"));
        pages.put("Search by a product on nearly all", n -> search("enamel mug", "Next page"));
        pages.put(
                "Search for a common word in a rare status",
                n -> new Visit("/orders?status=on_hold&q=portland", NOTHING));
        pages.put("Search that finds nothing", n -> search("nobody" + n + "@example.com", NOTHING));
        pages.put("Search for two letters that finds nothing", n -> search("q" + (char) ('a' + n % 20), NOTHING));
        return pages;
    }

    private static Visit search(String text, String expected) {
        return new Visit("/orders?q=" + Api.encode(text), expected);
    }

    private static String cursorAfter(UUID id) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(id.toString().getBytes(UTF_8));
    }

    /** One request at a time, each for another order. */
    private Table measure(Installation waybill, Reader reader, History history, int times)
            throws IOException, InterruptedException {
        var random = new SplittableRandom(times);
        var figures = new Table("Page", "p50 ms", "p95 ms", "Slowest ms", "PostgreSQL CPU ms");
        for (var page : (onlySearches ? searches(history) : pages(history)).entrySet()) {
            var latencies = new Latencies();
            var cpu = new CpuTime(Map.of("postgres", waybill.part(Part.POSTGRES).pid()));
            for (int i = 0; i < times; i++) {
                Visit visit = page.getValue().apply(random.nextInt(1, history.orders()));
                long start = System.nanoTime();
                reader.read(visit.path(), visit.expected());
                latencies.recordNanos(System.nanoTime() - start);
            }
            System.out.printf(
                    Locale.ROOT,
                    "%s, %d times: p50 %.0f ms, p95 %.0f ms%n",
                    page.getKey(),
                    times,
                    latencies.millisAt(50),
                    latencies.millisAt(95));
            figures.row(
                    page.getKey(),
                    latencies.millisAt(50),
                    latencies.millisAt(95),
                    latencies.millisAt(100),
                    requireNonNull(cpu.sinceStart().get("postgres")).toMillis() / (double) times);
        }
        return figures;
    }

    private void store(History history, Installation waybill) throws InterruptedException {
        UUID model = placeOrdersAndDeliverOne(api(waybill, Part.ORDER_SERVICE), api(waybill, Part.DELIVERY_SERVICE));
        System.out.printf(
                Locale.ROOT, "Storing %,d delivered orders, which takes a few minutes a million.%n", history.orders());
        List<CompletableFuture<Void>> writing = new ArrayList<>(List.of(
                begin(history::writeOrders, waybill, Part.ORDER_SERVICE, model),
                begin(history::writeParcels, waybill, Part.ORDER_SERVICE, model),
                begin(history::writeSearchWords, waybill, Part.ORDER_SERVICE, model)));
        if (!onlySearches) {
            writing.add(begin(history::writeTimelines, waybill, Part.ORDER_SERVICE, model));
            writing.add(begin(history::writeShipments, waybill, Part.DELIVERY_SERVICE, model));
        }
        writing.forEach(CompletableFuture::join);
    }

    private static CompletableFuture<Void> begin(Writing writing, Installation waybill, Part service, UUID model) {
        Runnable work = () -> {
            try (Connection database = waybill.connect(service)) {
                writing.to(database, model);
            } catch (SQLException failure) {
                throw new IllegalStateException("The orders were not stored", failure);
            }
        };
        return CompletableFuture.runAsync(work, task -> new Thread(task).start());
    }

    private static UUID placeOrdersAndDeliverOne(Api orders, Api delivery) throws InterruptedException {
        SampleOrders.stock(orders);
        String batch = IntStream.range(0, OPEN_ORDERS)
                .mapToObj(SampleOrders::json)
                .collect(joining(",", "{\"orders\":[", "]}"));
        String id = orders.post("/orders/batch", batch).expect(200).text("/items/0/order/id");
        String shipment = awaitParcel(orders, id, "labelled").text("/shipment/id");
        for (String status : List.of("in_transit", "out_for_delivery", "delivered")) {
            delivery.post("/shipments/" + shipment + "/scans", Map.of("status", status))
                    .expect(200);
            awaitParcel(orders, id, status);
        }
        return UUID.fromString(id);
    }

    private static Reply awaitParcel(Api orders, String id, String status) throws InterruptedException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
        while (Instant.now().isBefore(deadline)) {
            Reply order = orders.get("/orders/" + id);
            if (order.text("/shipment/status").equals(status)) {
                return order;
            }
            Thread.sleep(50);
        }
        throw new IllegalStateException("The first order's parcel was not " + status + " within a minute");
    }

    private static Api api(Installation waybill, Part service) {
        return new Api(waybill.url(service) + "/api/v1", waybill.key("admin"));
    }
}
