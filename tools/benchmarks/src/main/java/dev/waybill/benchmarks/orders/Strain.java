package dev.waybill.benchmarks.orders;

import dev.waybill.benchmarks.Table;
import dev.waybill.benchmarks.orders.RoundTrips.Result;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What a warm Waybill does with more orders than it can take, and with more stored. */
record Strain(Contender waybill, int clients, Duration time) {

    private static final int OVERLOAD = 3;
    private static final int GROWTH = 10;

    /** Far more than may wait for a commit, so that the load does not slow down with the service. */
    private static final int CROWD = 1_000;

    /** The longer spike leaves the larger backlog, and so shows whether memory grows with it. */
    void overload() throws IOException {
        int rate = (int) (waybill.trips().flatOut(clients, time).perSecond() * OVERLOAD);
        var table = new Table(
                "Seconds at %,d/s".formatted(rate),
                "Sent/s",
                "Accepted/s",
                "Accepted p99 ms",
                "Refused",
                "Refused p50 ms",
                "Refused p99 ms",
                "Last label after s",
                "Orders MB (live heap)",
                "Delivery MB (live heap)");
        for (Duration spike : List.of(time, time.multipliedBy(2))) {
            List<Memory> peak = new ArrayList<>();
            Result result = waybill.trips().overload(CROWD, rate, spike, () -> {
                peak.add(Memory.of(waybill.orders().pid()));
                peak.add(Memory.of(waybill.delivery().pid()));
            });
            table.row(
                    spike.toSeconds(),
                    result.posts().perSecond(),
                    (double) result.acceptances().count() / spike.toSeconds(),
                    result.acceptances().millisAt(99),
                    result.refusals().count(),
                    result.refusals().millisAt(50),
                    result.refusals().millisAt(99),
                    result.elapsed().minus(spike).toMillis() / 1e3,
                    peak.get(0),
                    peak.get(1));
        }
        System.out.println(table);
    }

    /** It measures with the orders so far, empties the tables, and measures again with a tenth as many. */
    void growth() throws IOException, SQLException {
        var table = new Table("Orders stored at the start", "Round trips/s", "Trip p99 ms");
        long many = stored();
        measure(table);
        waybill.orders().run("truncate order_states, orders, parcels, order_search, timeline");
        waybill.delivery().run("truncate shipments");
        while (stored() < many * 0.95 / GROWTH) {
            waybill.trips().flatOut(clients, Duration.ofSeconds(1));
        }
        measure(table);
        System.out.println(table);
    }

    private void measure(Table table) throws IOException, SQLException {
        long stored = stored();
        Result result = waybill.trips().flatOut(clients, time.multipliedBy(2));
        table.row(stored, result.perSecond(), result.trips().millisAt(99));
    }

    private long stored() throws SQLException {
        return waybill.orders().number("select count(*) from orders");
    }
}
