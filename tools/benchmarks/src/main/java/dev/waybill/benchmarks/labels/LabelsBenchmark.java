package dev.waybill.benchmarks.labels;

import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.load.Load;
import dev.waybill.benchmarks.load.Requests;
import dev.waybill.benchmarks.load.Tally;
import dev.waybill.benchmarks.orders.SampleOrders;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Labels from a slow carrier, while orders come in faster than it may be asked. */
@Command(
        name = "labels",
        description = "Labels bought from a slow carrier, against the rate limit, and intake meanwhile.")
public final class LabelsBenchmark implements Callable<Integer> {

    private static final int CLIENTS = 64;

    @Option(names = "--embedded", description = "Use the queue table in place of RabbitMQ.")
    boolean embedded;

    @Option(names = "--limit", description = "The rate limit, in labels a second.")
    int limit = 20;

    @Option(names = "--latency", paramLabel = "MS", description = "How long the carrier takes for each call.")
    int latency = 500;

    @Option(names = "--orders", description = "Orders a second. More than the limit, so that labels always wait.")
    int orders = 100;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Load before anything is measured.")
    int warmUp = 90;

    @Option(names = "--seconds", description = "The length of each measurement.")
    int seconds = 20;

    @Option(names = "--rounds", description = "Pairs of measurements, with buying paused and running.")
    int rounds = 2;

    @Override
    public Integer call() throws IOException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = start();
                Load load = new Load(waybill.url(Part.ORDER_SERVICE), CLIENTS)) {
            var carrier = new Api(waybill.url(Part.SANDBOX), "");
            carrier.put("/controls", Map.of("latencyMs", latency, "paceMs", 0)).expect(200);
            SampleOrders.stock(adminOf(waybill, Part.ORDER_SERVICE));

            System.out.println("Warming up for " + warmUp + " s");
            postOrders(waybill, load, warmUp);
            var figures = new Table("Buying", "Labels/s", "% of limit", "Orders/s", "Reply p50 ms", "Reply p99 ms");
            for (int round = 1; round <= rounds; round++) {
                measure(waybill, load, carrier, true, figures);
                measure(waybill, load, carrier, false, figures);
            }
            List<JsonNode> sold = purchasesAt(carrier);
            if (sold.stream()
                            .map(purchase -> purchase.get("orderId"))
                            .distinct()
                            .count()
                    != sold.size()) {
                throw new IllegalStateException("The carrier sold two labels for one order");
            }
            System.out.printf(
                    "%nA limit of %d a second, %d ms a call. No order got two labels.%n%n%s", limit, latency, figures);
        }
        return 0;
    }

    /** Polls are left at a real installation's pace, as they would not come within the minutes of a run. */
    private Installation start() {
        return Installation.builder()
                .transport(embedded ? Transport.QUEUE_TABLE : Transport.RABBITMQ)
                .with(Part.SANDBOX)
                .fullSpeed()
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.labels-per-second", limit)
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.timeout", "30s")
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.concurrency", 200)
                .set(Part.DELIVERY_SERVICE, "waybill.easypost.poll-after", "4h")
                .start();
    }

    private void measure(Installation waybill, Load load, Api carrier, boolean paused, Table figures)
            throws IOException {
        adminOf(waybill, Part.DELIVERY_SERVICE)
                .put("/queues/waybill.labels", Map.of("paused", paused))
                .expect(200);
        // A label takes two calls, so the purchases in flight need that long to end, or the first ones to come through.
        postOrders(waybill, load, 2 + 2 * latency / 1000);

        Instant from = Instant.now();
        Tally posts = postOrders(waybill, load, seconds);
        Instant to = from.plusSeconds(seconds);
        long labels = purchasesAt(carrier).stream()
                .map(purchase -> Instant.parse(purchase.get("at").asString()))
                .filter(at -> !at.isBefore(from) && at.isBefore(to))
                .count();
        double perSecond = (double) labels / seconds;
        String state = paused ? "paused" : "running";
        System.out.println("Measured with buying " + state);
        figures.row(
                state,
                perSecond,
                100 * perSecond / limit,
                posts.perSecond(),
                posts.latencies().millisAt(50),
                posts.latencies().millisAt(99));
    }

    private Tally postOrders(Installation waybill, Load load, int forSeconds) throws IOException {
        var requests = new Requests(waybill.key("shop"));
        return load.atRate(
                        orders,
                        Duration.ofSeconds(forSeconds),
                        n -> requests.post("/api/v1/orders", SampleOrders.json(n)))
                .expectOnly(201);
    }

    private static List<JsonNode> purchasesAt(Api carrier) {
        return List.copyOf(carrier.get("/ledger").expect(200).at("/purchases").values());
    }

    private static Api adminOf(Installation waybill, Part service) {
        return new Api(waybill.url(service) + "/api/v1", waybill.key("admin"));
    }
}
