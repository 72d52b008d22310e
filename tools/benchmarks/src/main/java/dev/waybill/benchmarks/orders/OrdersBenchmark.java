package dev.waybill.benchmarks.orders;

import dev.waybill.benchmarks.CpuTime;
import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.load.Latencies;
import dev.waybill.benchmarks.load.Load;
import dev.waybill.benchmarks.load.Requests;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Order round trips through both services, flat out and at fixed arrival rates. */
@Command(name = "orders", description = "Round trips from posting an order until the order service knows its label.")
public final class OrdersBenchmark implements Callable<Integer> {

    private static final int STEP_SECONDS = 10;

    @Option(names = "--embedded", description = "Use the queue table in place of RabbitMQ.")
    boolean embedded;

    @Option(names = "--clients", description = "Connections that post orders.")
    int clients = 64;

    @Option(names = "--under-way", description = "Clients hold back while this many orders wait for their label.")
    int underWay = 1_000;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Load before anything is measured.")
    int warmUp = 150;

    @Option(names = "--seconds", description = "The length of each measurement.")
    int seconds = 20;

    @Option(names = "--rounds", description = "Measurements flat out.")
    int rounds = 3;

    @Option(names = "--rates", split = ",", description = "Fixed arrival rates to measure, in orders a second.")
    List<Integer> rates = List.of(100, 1_000);

    @Option(names = "--jvm-flag", description = "For both services, such as one that starts a profiler.")
    List<String> jvmFlags = new ArrayList<>();

    @Override
    public Integer call() throws IOException, SQLException {
        System.out.println("Starting a throw-away installation. " + Table.machine());
        try (Installation waybill = start();
                Connection orders = waybill.connect(Part.ORDER_SERVICE);
                Load load = new Load(waybill.url(Part.ORDER_SERVICE), clients)) {
            SampleOrders.stock(new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin")));
            var trips = new RoundTrips(load, new Requests(waybill.key("shop")), Labels.in(orders), underWay);
            warmUp(trips);
            measure(trips, waybill);
        }
        return 0;
    }

    private Installation start() {
        String[] flags = jvmFlags.toArray(String[]::new);
        return Installation.builder()
                .transport(embedded ? Transport.QUEUE_TABLE : Transport.RABBITMQ)
                .fullSpeed()
                .jvmFlags(Part.ORDER_SERVICE, flags)
                .jvmFlags(Part.DELIVERY_SERVICE, flags)
                .start();
    }

    private void warmUp(RoundTrips trips) throws IOException {
        for (int done = 0; done < warmUp; done += STEP_SECONDS) {
            int step = Math.min(STEP_SECONDS, warmUp - done);
            double rate = trips.flatOut(Duration.ofSeconds(step)).perSecond();
            System.out.printf(
                    Locale.ROOT, "Warming up, %d of %d s: %,.0f round trips a second%n", done + step, warmUp, rate);
        }
    }

    private void measure(RoundTrips trips, Installation waybill) throws IOException {
        Duration time = Duration.ofSeconds(seconds);
        var figures = new Table("Load", "Round trips/s", "Trip p50 ms", "Trip p99 ms", "Reply p50 ms", "Reply p99 ms");
        var cpu = new CpuTime(processesOf(waybill));
        long orders = 0;
        for (int round = 1; round <= rounds; round++) {
            RoundTrips.Result result = trips.flatOut(time);
            orders += result.trips().count();
            add(figures, clients + " clients flat out, round " + round, result);
        }
        Table costs = costs(cpu.sinceStart(), orders);
        for (int rate : rates) {
            add(figures, rate + " orders a second", trips.atRate(rate, time));
        }
        System.out.printf("%nEvery accepted order got its label.%n%n%s%n%s", figures, costs);
    }

    private Map<String, Long> processesOf(Installation waybill) {
        Map<String, Long> pids = new LinkedHashMap<>();
        pids.put("order-service", waybill.part(Part.ORDER_SERVICE).pid());
        pids.put("delivery-service", waybill.part(Part.DELIVERY_SERVICE).pid());
        pids.put("postgres", waybill.part(Part.POSTGRES).pid());
        if (!embedded) {
            pids.put("rabbitmq", waybill.part(Part.RABBITMQ).pid());
        }
        return pids;
    }

    private static void add(Table figures, String load, RoundTrips.Result result) {
        System.out.println("Measured " + load);
        Latencies replies = result.posts().latencies();
        figures.row(
                load,
                result.perSecond(),
                result.trips().millisAt(50),
                result.trips().millisAt(99),
                replies.millisAt(50),
                replies.millisAt(99));
    }

    private static Table costs(Map<String, Duration> used, long orders) {
        var costs = new Table("Process", "CPU microseconds a round trip, flat out");
        used.forEach((name, time) -> costs.row(name, time.toNanos() / 1e3 / orders));
        return costs;
    }
}
