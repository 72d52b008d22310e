package dev.waybill.benchmarks.dashboard;

import static java.util.stream.Collectors.joining;

import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.benchmarks.orders.SampleOrders;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.testkit.Api;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How long each step at the bench takes, from the browser's side, while many parcels wait. */
@Command(name = "packing", description = "Each step at the packer's bench, with 5,000 parcels waiting.")
public final class PackingBenchmark implements Callable<Integer> {

    private static final int BATCH = 20;
    private static final int ORDERS_AT_ONCE = 500;

    @Option(names = "--parcels", description = "Parcels that still wait at the end.")
    int parcels = 5_000;

    @Option(names = "--warm-up", description = "Unmeasured rounds.")
    int warmUp = 20;

    @Option(
            names = "--rounds",
            description = "Measured rounds. Each takes a batch, packs two parcels and gives the rest back.")
    int rounds = 40;

    /** A parcel of a batch, with the codes of its two lines. */
    private record Slip(String code, String twice, String once) {}

    @Override
    public Integer call() throws Exception {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = Installation.builder()
                        .transport(Transport.QUEUE_TABLE)
                        .with(Part.DASHBOARD)
                        .start();
                Connection database = waybill.connect(Part.DELIVERY_SERVICE)) {
            fillTheShelves(waybill, parcels + 2 * (warmUp + rounds));
            var reader = new Reader(waybill.url(Part.DASHBOARD), "admin", waybill.password("admin"));
            new Shift(reader, database).work(warmUp);
            System.out.printf("%n%s", new Shift(reader, database).work(rounds));
            System.out.printf(
                    Locale.ROOT,
                    "Load average of the last minute: %.1f%n",
                    ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        }
        return 0;
    }

    /** Every other parcel has its label already, and one in eleven is express. The own fleet takes no time of a carrier's. */
    private static void fillTheShelves(Installation waybill, int count) throws InterruptedException {
        var orders = new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin"));
        var delivery = new Api(waybill.url(Part.DELIVERY_SERVICE) + "/api/v1", waybill.key("admin"));
        SampleOrders.stock(orders);
        delivery.put("/shipping-methods/Weighed", Map.of("carrier", "own_fleet", "buy", "at_packing"))
                .expect(201);
        for (int first = 0; first < count; first += ORDERS_AT_ONCE) {
            String batch = IntStream.range(first, Math.min(count, first + ORDERS_AT_ONCE))
                    .mapToObj(n ->
                            "{\"express\":" + (n % 11 == 0) + (n % 2 == 0 ? ",\"shippingMethod\":\"Weighed\"," : ",")
                                    + SampleOrders.json(n).substring(1))
                    .collect(joining(",", "{\"orders\":[", "]}"));
            orders.post("/orders/batch", batch).expect(200);
        }
        Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
        while (delivery.get("/bench/waiting").expect(200).number("/count") < count) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("The parcels did not reach the bench within five minutes");
            }
            Thread.sleep(500);
        }
    }

    /** One packer, who takes one step at a time. */
    private static final class Shift {

        private final Map<String, Latencies> steps = new LinkedHashMap<>();
        private final Reader reader;
        private final Connection database;
        private String screen = "";

        Shift(Reader reader, Connection database) {
            this.reader = reader;
            this.database = database;
        }

        Table work(int rounds) throws Exception {
            for (int round = 0; round < rounds; round++) {
                screen = timed("Open the bench", () -> reader.read("/bench", "Take the next batch"));
                type("Take a batch of 20", "N", "is yours, with " + BATCH + " parcels");
                long batch = Long.parseLong(shown("batch").orElseThrow());
                fetch("Its pick list and 20 slips");
                for (Slip slip : firstSlipsOf(batch)) {
                    pack(slip);
                }
                timed("Ask for call-backs", () -> reader.read("/bench/call-backs", ""));
                type("Go to the next parcel", "N", "is open");
                type("Go back to the batch", "X", "18 parcels to go");
                type("Give the batch back", "G", "is given back");
            }
            var figures = new Table("Step", "Times", "p50 ms", "p95 ms", "Slowest ms");
            steps.forEach((step, took) ->
                    figures.row(step, took.count(), took.millisAt(50), took.millisAt(95), took.millisAt(100)));
            return figures;
        }

        private void pack(Slip slip) throws Exception {
            type("Scan a slip", slip.code(), "3 to go");
            type("Scan an item", slip.twice(), "2 to go");
            type("Scan an item", slip.twice(), "1 to go");
            type("Scan an item", slip.once(), "the box");
            type("Weigh", "1200", "The label is ready");
            type("Mark the label printed", "P", "Packed and printed");
            fetch("The label's PDF");
        }

        private void type(String step, String keys, String expected) throws Exception {
            String form = "keys=" + Api.encode(keys)
                    + Stream.of("parcel", "batch")
                            .flatMap(name -> shown(name).map(value -> "&" + name + "=" + value).stream())
                            .collect(joining());
            String version =
                    shown("shown").map(tag -> tag.replace("&quot;", "\"")).orElse(null);
            screen = timed(step, () -> reader.post("/bench/keys", form, version, expected));
        }

        private void fetch(String step) throws Exception {
            String file = shown("file").orElseThrow();
            timed(step, () -> reader.read(file, "%PDF"));
        }

        private Optional<String> shown(String name) {
            return Pattern.compile("data-" + name + "=\"([^\"]+)\"")
                    .matcher(screen)
                    .results()
                    .findFirst()
                    .map(found -> found.group(1));
        }

        private String timed(String step, Callable<String> request) throws Exception {
            long start = System.nanoTime();
            String answer = request.call();
            steps.computeIfAbsent(step, name -> new Latencies()).recordNanos(System.nanoTime() - start);
            return answer;
        }

        /** Stands in for the packer's eyes and reader. */
        private List<Slip> firstSlipsOf(long batch) throws SQLException {
            try (PreparedStatement query = database.prepareStatement("""
                    select code, consignment #>> '{items,0,sku}', consignment #>> '{items,1,sku}'
                    from batch_parcels join slips using (shipment_id) join shipments on id = shipment_id
                    where batch = ? order by position limit 2
                    """)) {
                query.setLong(1, batch);
                List<Slip> slips = new ArrayList<>();
                try (ResultSet row = query.executeQuery()) {
                    while (row.next()) {
                        slips.add(new Slip(row.getString(1), row.getString(2), row.getString(3)));
                    }
                }
                return slips;
            }
        }
    }
}
