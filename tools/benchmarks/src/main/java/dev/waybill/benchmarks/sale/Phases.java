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
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** Runs one sale after another, and the bare endpoint between them. */
final class Phases implements AutoCloseable {

    private static final Duration LONGEST_PHASE = Duration.ofMinutes(10);
    private static final int ORDINARY_CLIENTS = 32;
    private static final int FEW_CLIENTS = 2;

    enum Phase {
        BARE("/baseline", 202),
        OPEN("/entries", 202),
        SOLD_OUT("/entries", 409);

        private final String route;
        private final int status;

        Phase(String route, int status) {
            this.route = route;
            this.status = status;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    record Figures(double perSecond, double p99, double transactionsPerThousand) {}

    private final Api api;
    private final Requests requests;
    private final Load crowd;
    private final Load few;
    private final Load customers;
    private final OrderDatabase database;
    private long unitsWon;

    Phases(Installation waybill, int clients) throws IOException, SQLException {
        this.api = new Api(waybill.url(Part.ORDER_SERVICE) + "/api/v1", waybill.key("admin"));
        this.requests = new Requests(waybill.key("shop"));
        this.crowd = new Load(waybill.url(Part.ORDER_SERVICE), clients);
        this.few = new Load(waybill.url(Part.ORDER_SERVICE), FEW_CLIENTS);
        this.customers = new Load(waybill.url(Part.ORDER_SERVICE), ORDINARY_CLIENTS);
        this.database = new OrderDatabase(waybill.connect(Part.ORDER_SERVICE));
        SampleOrders.stock(api);
    }

    /** For warming up. A crowd's threads leave the JIT compiler next to no time, and a few leave it a core. */
    void gentleRound(int units, Duration time) throws IOException {
        var sale = new Sale(units, time);
        for (Phase phase : Phase.values()) {
            sale.storm(phase, few);
        }
        sale.end();
    }

    /** Each phase has the machine to itself, and its transactions are counted until all its work is done. */
    Map<Phase, Figures> quietRound(int units, Duration time) throws IOException, SQLException {
        var sale = new Sale(units, time);
        Map<Phase, Figures> figures = new EnumMap<>(Phase.class);
        for (Phase phase : Phase.values()) {
            long before = database.transactions();
            Tally entries = sale.storm(phase, crowd);
            awaitLabels();
            double perThousand = 1000.0 * (database.transactions() - before) / entries.count(phase.status);
            figures.put(
                    phase, new Figures(entries.perSecond(), entries.latencies().millisAt(99), perThousand));
        }
        sale.end();
        return figures;
    }

    /** The p99 of ordinary orders in each phase. As in a shop, the crowd stays while the winners get their orders. */
    Map<Phase, Double> busyRound(int units, Duration time, int ordinaryPerSecond) throws IOException {
        var sale = new Sale(units, time);
        Map<Phase, Double> p99 = new EnumMap<>(Phase.class);
        for (Phase phase : Phase.values()) {
            var over = new AtomicBoolean();
            var orders = CompletableFuture.supplyAsync(() -> orderUntil(over, ordinaryPerSecond));
            try {
                sale.storm(phase, crowd);
            } finally {
                over.set(true);
            }
            p99.put(phase, orders.join().latencies().millisAt(99));
        }
        sale.end();
        return p99;
    }

    /** Returns when every unit that was won so far has exactly one order, and each has its label. */
    void awaitLabels() throws SQLException {
        database.awaitLabels(unitsWon);
    }

    @Override
    public void close() throws IOException, SQLException {
        crowd.close();
        few.close();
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

    private Tally orderUntil(AtomicBoolean over, int perSecond) {
        Traffic orders = number -> over.get() ? null : requests.post("/api/v1/orders", SampleOrders.json(number));
        try {
            return customers.atRate(perSecond, LONGEST_PHASE, orders).expectOnly(201);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Sale {

        private final String path;
        private final int units;
        private final Duration time;

        Sale(int units, Duration time) {
            this.path = "/sales/" + createSale(units);
            this.units = units;
            this.time = time;
        }

        /** The open phase lasts until the units are gone, and the others for the given time. */
        Tally storm(Phase phase, Load buyers) throws IOException {
            String route = "/api/v1" + path + phase.route;
            if (phase != Phase.OPEN) {
                return buyers.flatOut(time, number -> requests.post(route, entry(number)))
                        .expectOnly(phase.status);
            }
            var left = new AtomicLong(units);
            unitsWon += units;
            Traffic winners = number -> left.getAndDecrement() > 0 ? requests.post(route, entry(number)) : null;
            return buyers.flatOut(LONGEST_PHASE, winners).expectOnly(phase.status);
        }

        void end() {
            api.post(path + "/end").expect(200);
        }
    }

    private static String entry(long number) {
        return "{\"buyerId\":\"buyer-" + number + "\",\"quantity\":1," + SampleOrders.customerAndAddress(number) + "}";
    }
}
