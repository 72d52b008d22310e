package dev.waybill.benchmarks.migration;

import dev.waybill.benchmarks.History;
import dev.waybill.benchmarks.Table;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Patience;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How long each service takes to open release 1's database, with the heap that {@code waybill up} gives it. */
@Command(name = "migration", description = "The first start on release 1's databases, with many orders stored.")
public final class MigrationBenchmark implements Callable<Integer> {

    private static final Duration LONGEST_START = Duration.ofHours(1);

    @Option(names = "--orders", split = ",", description = "Delivered orders to store. Each number is a run.")
    List<Integer> sizes = List.of(100_000, 1_000_000);

    private final Table figures =
            new Table("Orders", "Service", "Until ready s", "Migrations s", "µs an order", "Slowest migration");

    @Override
    public Integer call() throws IOException, SQLException {
        System.out.println("Each run has a throw-away installation. " + Table.machine());
        for (int size : sizes) {
            run(new History(Math.max(size, 1), Instant.now().minus(Duration.ofHours(1))));
        }
        System.out.printf("%n%s", figures);
        return 0;
    }

    private void run(History history) throws IOException, SQLException {
        try (Installation waybill = Installation.builder()
                .transport(Transport.QUEUE_TABLE)
                .fullSpeed()
                .build()) {
            System.out.printf(
                    Locale.ROOT, "Storing %,d orders, which takes a few minutes a million.%n", history.orders());
            waybill.part(Part.POSTGRES).start();
            new Release1Shop(waybill).store(history);
            for (Part service : List.of(Part.DELIVERY_SERVICE, Part.ORDER_SERVICE)) {
                try (Connection database = waybill.connect(service)) {
                    migrate(waybill.part(service), database, history.orders());
                }
            }
            for (int n : List.of(0, history.orders() - 1)) {
                checkParcel(
                        waybill,
                        Part.ORDER_SERVICE,
                        "/orders/" + history.orderId(n),
                        "/shipments/0",
                        history.trackingCode(n));
                checkParcel(
                        waybill,
                        Part.DELIVERY_SERVICE,
                        "/shipments?orderId=" + history.orderId(n),
                        "/items/0",
                        history.trackingCode(n));
            }
        }
    }

    private void migrate(Instance service, Connection database, int orders) throws SQLException {
        try (Statement query = database.createStatement()) {
            ResultSet before = query.executeQuery("select max(installed_rank) from flyway_schema_history");
            before.next();
            int released = before.getInt(1);

            System.out.println("Starting " + service);
            Duration untilReady = start(service);

            ResultSet slowest = query.executeQuery("""
                    select script, execution_time, sum(execution_time) over () as total
                    from flyway_schema_history where installed_rank > %d order by execution_time desc limit 1
                    """.formatted(released));
            slowest.next();
            double millis = slowest.getLong("total");
            figures.row(
                    orders,
                    service,
                    untilReady.toMillis() / 1e3,
                    millis / 1e3,
                    millis * 1e3 / orders,
                    String.format(
                            Locale.ROOT,
                            "%s, %.1f s",
                            slowest.getString("script"),
                            slowest.getLong("execution_time") / 1e3));
        }
    }

    /** With more patience than an ordinary start gets. */
    private static Duration start(Instance service) {
        long began = System.nanoTime();
        service.daemon().launchIf(() -> true);
        Patience.await(
                LONGEST_START,
                Duration.ofMillis(250),
                () -> service.answers() || service.daemon().hasDied());
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        if (!service.answers()) {
            throw new IllegalStateException(
                    service + " did not become ready. " + service.daemon().lastWords());
        }
        return took;
    }

    private static void checkParcel(Installation waybill, Part service, String path, String parcel, String code) {
        var reply = new Api(waybill.url(service) + "/api/v1", waybill.key("viewer")).get(path);
        if (!reply.text(parcel + "/status").equals("delivered")
                || !reply.text(parcel + "/trackingCode").equals(code)) {
            throw new IllegalStateException("The parcel " + code + " was delivered before the upgrade, but " + reply);
        }
    }
}
