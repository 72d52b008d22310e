package dev.waybill.benchmarks.orders;

import dev.waybill.benchmarks.load.Requests;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.testkit.Api;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A system that makes round trips: two processes, each with its database. The connections end with their server. */
record Contender(String name, RoundTrips trips, Side orders, Side delivery, Map<String, Long> serverPids) {

    record Side(long pid, Connection database) {

        long number(String query) throws SQLException {
            try (Statement statement = database.createStatement();
                    ResultSet row = statement.executeQuery(query)) {
                row.next();
                return row.getLong(1);
            }
        }

        void run(String sql) throws SQLException {
            try (Statement statement = database.createStatement()) {
                statement.execute(sql);
            }
        }
    }

    static Contender of(String name, Installation waybill) throws SQLException {
        String url = waybill.url(Part.ORDER_SERVICE);
        SampleOrders.stock(new Api(url + "/api/v1", waybill.key("admin")));
        return new Contender(
                name,
                new RoundTrips(url, new Requests(waybill.key("shop")), Labels.in(waybill.connect(Part.ORDER_SERVICE))),
                new Side(waybill.part(Part.ORDER_SERVICE).pid(), waybill.connect(Part.ORDER_SERVICE)),
                new Side(waybill.part(Part.DELIVERY_SERVICE).pid(), waybill.connect(Part.DELIVERY_SERVICE)),
                serversOf(waybill));
    }

    static Contender of(String name, PeerSide orders, PeerSide delivery, Installation host) throws SQLException {
        List.of(orders, delivery).parallelStream().forEach(PeerSide::start);
        SampleOrders.stock(new Api(orders.url() + "/api/v1", "unchecked"));
        return new Contender(
                name,
                new RoundTrips(orders.url(), new Requests("unchecked"), Labels.in(orders.connect())),
                new Side(orders.pid(), orders.connect()),
                new Side(delivery.pid(), delivery.connect()),
                serversOf(host));
    }

    private static Map<String, Long> serversOf(Installation installation) {
        Map<String, Long> pids = new LinkedHashMap<>();
        installation.instances().stream()
                .filter(instance -> instance.part().isServer())
                .forEach(server -> pids.put(server.toString(), server.pid()));
        return pids;
    }

    /** Of its two processes and its servers. */
    Map<String, Long> pids() {
        Map<String, Long> pids = new LinkedHashMap<>();
        pids.put("orders", orders.pid());
        pids.put("delivery", delivery.pid());
        pids.putAll(serverPids);
        return pids;
    }

    /** Fails unless each accepted order, and no other, is stored with its stock reserved and has one shipment. */
    void checkTheBooks() throws SQLException {
        long accepted = trips.accepted();
        long labelled = orders.number("select count(tracking_code) from " + Labels.tablesIn(orders.database()));
        long stored = orders.number("select count(*) from orders");
        long shipments = delivery.number("select count(*) from shipments");
        long reserved = orders.number("select sum(reserved) from stock");
        if (stored != accepted
                || labelled != accepted
                || shipments != accepted
                || reserved != accepted * SampleOrders.UNITS) {
            throw new IllegalStateException(
                    "%s accepted %d orders, but has %d, with %d labels, %d shipments and %d units reserved"
                            .formatted(name, accepted, stored, labelled, shipments, reserved));
        }
        System.out.printf("%s accepted %,d orders. Each has its stock, one shipment and its label.%n", name, accepted);
    }
}
