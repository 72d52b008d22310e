package dev.waybill.benchmarks.orders;

import com.sun.net.httpserver.HttpServer;
import dev.waybill.benchmarks.CpuTime;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Orders of one installation that are placed, labelled, scanned twice by the vanload, and announced as delivered. */
final class Lives implements AutoCloseable {

    private static final int CLIENTS = 64;
    private static final int VAN = 100;

    private final Installation waybill;
    private final Contender contender;
    private final HttpServer shop;
    private final Set<String> events = ConcurrentHashMap.newKeySet();
    private final Semaphore announced = new Semaphore(0);
    private final Map<String, Duration> used = new LinkedHashMap<>();
    private final long bytesWhenEmpty;
    private long measured;

    Lives(String name, Installation waybill) throws IOException, SQLException {
        this.waybill = waybill;
        this.contender = Contender.of(name, waybill);
        this.bytesWhenEmpty = bytesStored();
        this.shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
        shop.createContext("/", exchange -> {
            try (exchange) {
                exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
                exchange.sendResponseHeaders(204, -1);
                if (events.add(String.valueOf(exchange.getRequestHeaders().getFirst("webhook-id")))) {
                    announced.release();
                }
            }
        });
        shop.start();
        String url = "http://127.0.0.1:" + shop.getAddress().getPort() + "/";
        api(Part.ORDER_SERVICE)
                .post("/webhooks", Map.of("url", url, "events", List.of("order.delivered")))
                .expect(201);
    }

    String name() {
        return contender.name();
    }

    /** Returns how many orders there were, once the shop has heard of each. */
    int live(Duration placing) throws IOException, SQLException, InterruptedException {
        contender.trips().flatOut(CLIENTS, placing);
        List<String> codes = labelled();
        Api delivery = api(Part.DELIVERY_SERVICE);
        for (String status : List.of("in_transit", "delivered")) {
            for (int from = 0; from < codes.size(); from += VAN) {
                var scans = codes.subList(from, Math.min(from + VAN, codes.size())).stream()
                        .map(code -> Map.of("trackingCode", code, "status", status))
                        .toList();
                delivery.post("/scans", Map.of("scans", scans)).expect(200);
            }
        }
        if (!announced.tryAcquire(codes.size(), 5, TimeUnit.MINUTES)) {
            throw new IllegalStateException(
                    "Only %d of %d deliveries were announced".formatted(announced.availablePermits(), codes.size()));
        }
        return codes.size();
    }

    void measure(Duration placing) throws IOException, SQLException, InterruptedException {
        var cpu = new CpuTime(contender.pids());
        measured += live(placing);
        cpu.sinceStart().forEach((process, more) -> used.merge(process, more, Duration::plus));
        used.remove("benchmark");
    }

    /** By process, over the measured rounds. */
    Map<String, Double> microsAnOrder() {
        Map<String, Double> micros = new LinkedHashMap<>();
        used.forEach((process, time) -> micros.put(process, time.toNanos() / 1e3 / measured));
        return micros;
    }

    /** In both databases, with their indexes, and without dead rows. */
    long bytesAnOrder() throws SQLException {
        return (bytesStored() - bytesWhenEmpty) / contender.trips().accepted();
    }

    private long bytesStored() throws SQLException {
        long bytes = 0;
        for (Contender.Side side : List.of(contender.orders(), contender.delivery())) {
            side.run("vacuum full");
            bytes += side.number("select pg_database_size(current_database())");
        }
        return bytes;
    }

    private List<String> labelled() throws SQLException {
        List<String> codes = new ArrayList<>();
        try (Statement query = contender.delivery().database().createStatement();
                ResultSet rows = query.executeQuery(
                        "select tracking_code from shipments where status = 'labelled' order by id")) {
            while (rows.next()) {
                codes.add(rows.getString(1));
            }
        }
        return codes;
    }

    private Api api(Part service) {
        return new Api(waybill.url(service) + "/api/v1", waybill.key("admin"));
    }

    @Override
    public void close() {
        waybill.close();
        shop.stop(0);
    }
}
