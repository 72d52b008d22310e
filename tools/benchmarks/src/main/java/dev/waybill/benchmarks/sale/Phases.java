package dev.waybill.benchmarks.sale;

import dev.waybill.benchmarks.load.Load;
import dev.waybill.benchmarks.load.Requests;
import dev.waybill.benchmarks.load.Tally;
import dev.waybill.benchmarks.load.Traffic;
import dev.waybill.benchmarks.orders.SampleOrders;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Runs one sale after another, and the bare endpoint between them. A phase starts once the last one's work is done. */
final class Phases implements AutoCloseable {

    private static final Duration LONGEST_PHASE = Duration.ofMinutes(10);
    private static final int ORDINARY_CLIENTS = 32;

    enum Phase {
        BARE,
        OPEN,
        SOLD_OUT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    record Figures(double perSecond, double p99, double transactionsPerThousand, double ordinaryP99) {}

    private final Api api;
    private final Requests requests;
    private final Load crowd;
    private final Load customers;
    private final OrderDatabase database;

    Phases(Installation waybill, int clients) throws IOException, SQLException {
        this.api = new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin"));
        this.requests = new Requests(waybill.key("shop"));
        this.crowd = new Load(waybill.url(Part.ORDER_SERVICE), clients);
        this.customers = new Load(waybill.url(Part.ORDER_SERVICE), ORDINARY_CLIENTS);
        this.database = new OrderDatabase(waybill.connect(Part.ORDER_SERVICE));
        SampleOrders.stock(api);
    }

    Map<Phase, Figures> round(int units, Duration time, int ordinaryPerSecond) throws IOException, SQLException {
        var sale = new Sale(createSale(units), units, ordinaryPerSecond);
        Map<Phase, Figures> figures = new EnumMap<>(Phase.class);
        figures.put(Phase.OPEN, sale.measure("entries", units, LONGEST_PHASE, 202));
        figures.put(Phase.BARE, sale.measure("baseline", Long.MAX_VALUE, time, 202));
        figures.put(Phase.SOLD_OUT, sale.measure("entries", Long.MAX_VALUE, time, 409));
        api.post("/sales/" + sale.id + "/end").expect(200);
        return figures;
    }

    @Override
    public void close() throws IOException, SQLException {
        crowd.close();
        customers.close();
        database.close();
    }

    private String createSale(int units) {
        Instant now = Instant.now();
        Map<String, Object> terms =
                new HashMap<>(Map.of("sku", SampleOrders.sku(0), "quantity", units, "perBuyerLimit", 1));
        terms.putAll(Map.of(
                "unitPrice",
                "9.50",
                "currency",
                "USD",
                "startsAt",
                now.minusSeconds(60),
                "endsAt",
                now.plusSeconds(86_400)));
        return api.post("/sales", terms).expect(201).text("/id");
    }

    private final class Sale {

        private final String id;
        private final int units;
        private final int ordinaryPerSecond;
        private volatile boolean crowded;

        Sale(String id, int units, int ordinaryPerSecond) {
            this.id = id;
            this.units = units;
            this.ordinaryPerSecond = ordinaryPerSecond;
        }

        Figures measure(String route, long buyers, Duration time, int status) throws IOException, SQLException {
            String path = "/api/v1/sales/" + id + "/" + route;
            var sent = new AtomicLong();
            long before = database.transactions();
            crowded = true;
            CompletableFuture<Double> ordinaryP99 = CompletableFuture.supplyAsync(this::orderMeanwhile);
            Tally entries;
            try {
                entries = crowd.flatOut(
                        time, number -> sent.getAndIncrement() < buyers ? requests.post(path, entry(number)) : null);
            } finally {
                crowded = false;
            }
            entries.expectOnly(status);
            database.awaitLabels(id, units);
            double perThousand = 1000.0 * (database.transactions() - before) / entries.count(status);
            return new Figures(entries.perSecond(), entries.latencies().millisAt(99), perThousand, ordinaryP99.join());
        }

        private double orderMeanwhile() {
            if (ordinaryPerSecond == 0) {
                return Double.NaN;
            }
            try {
                Traffic orders = number -> crowded ? requests.post("/api/v1/orders", SampleOrders.json(number)) : null;
                return customers
                        .atRate(ordinaryPerSecond, LONGEST_PHASE, orders)
                        .expectOnly(201)
                        .latencies()
                        .millisAt(99);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static String entry(long number) {
        return "{\"buyerId\":\"buyer-" + number + "\",\"quantity\":1," + SampleOrders.customerAndAddress(number) + "}";
    }
}
