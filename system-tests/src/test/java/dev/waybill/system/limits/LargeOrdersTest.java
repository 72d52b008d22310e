package dev.waybill.system.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Orders of 2,000 lines go through services with the default heap, which end if they run out of it. The product has the
 * longest name allowed, so an order is 600 KB, and at full size they are more than the heap holds.
 */
@Timeout(1800)
class LargeOrdersTest {

    private static final int ORDERS = Scale.of(40, 500);
    private static final int LINES = 2000;
    private static final int PLACED_AT_ONCE = 10;

    private record Item(int quantity) {}

    private record Shipment(String status, List<Item> items) {}

    private record Scanned(int status, Shipment shipment) {}

    private record Van(List<Scanned> items) {}

    private interface Step {
        void run() throws SQLException;
    }

    // A site of its own, since other scenarios read every shipment.
    private final Site site = Site.shared(
            "large orders",
            () -> Installation.builder()
                    .transport(Transport.RABBITMQ)
                    .set(Part.ORDER_SERVICE, "waybill.reconcile.lag", "1h")
                    .set(Part.ORDER_SERVICE, "waybill.reconcile.quiet", "1h")
                    .set(Part.ORDER_SERVICE, "waybill.reconcile.interval", "200ms")
                    .set(Part.ORDER_SERVICE, "waybill.messaging.check-interval", "500ms"));
    private final Api orders = site.orders();
    private final Range range = site.newRange();
    private final String theirs = " where starts_with(reference, '" + range.sku() + "')";
    private Connection database;

    @BeforeEach
    void connectAndNameTheProduct() throws Exception {
        database = site.installation().connect(Part.ORDER_SERVICE);
        orders.put("/products/" + range.sku(), Map.of("name", "b".repeat(200), "weightGrams", 1))
                .expect(200);
    }

    @AfterEach
    void disconnect() throws SQLException {
        database.close();
    }

    @Test
    void they_are_labelled_reconciled_compared_listed_exported_scanned_and_delivered() throws Exception {
        // So that delivery meets a full prefetch, and the order service a burst of news.
        site.part(Part.DELIVERY_SERVICE).stop();
        place(Map.of());
        site.awaitEmptyOutbox(Part.ORDER_SERVICE);
        site.heal();
        awaitAll("parcels.status = 'labelled'");

        orders.post("/reconcile").expect(202);
        awaitAll("questions > 0");
        // Made due again and again, because a late answer to the first question puts the second off.
        awaitAll("questions > 1", () -> change("""
                update order_states set ask_at = now()
                where order_id in (select id from orders join order_states on order_id = id %s and questions = 1
                                   for update of order_states skip locked)
                """.formatted(theirs)));

        // As if every report had been lost, and the time for a comparison had come.
        change("update parcels set shipment_version = 1 where order_id in (select id from orders" + theirs + ")");
        change("update delivery_link set compared_at = now() - interval '1 hour'");
        awaitAll("shipment_version > 1");

        List<String> codes = listed(orders, "/orders?status=accepted", "/shipment/trackingCode");
        assertThat(codes).hasSize(ORDERS).doesNotHaveDuplicates();
        assertThat(listed(site.delivery(), "/shipments?status=labelled", "/trackingCode"))
                .containsExactlyInAnyOrderElementsOf(codes);
        assertThat(exportedRows()).isEqualTo(1 + ORDERS * LINES);

        assertThat(deliver(codes).items()).hasSize(ORDERS).allSatisfy(scan -> {
            assertThat(scan.status()).isEqualTo(200);
            assertThat(scan.shipment().status()).isEqualTo("delivered");
            assertThat(scan.shipment().items().size()).isEqualTo(LINES);
        });
        awaitAll("order_states.status = 'delivered'");
        range.assertStock(0, ORDERS * LINES);
        assertThat(orders.getAll("/messages/parked")).isEmpty();
        assertThat(site.delivery().getAll("/messages/parked")).isEmpty();
    }

    @Test
    void holds_that_run_out_together_give_their_stock_back() throws SQLException {
        place(Map.of("holdUntil", Instant.now().plus(Duration.ofDays(1))));
        orders.put("/queues/waybill.holds", Map.of("paused", true)).expect(200);
        change("update orders set hold_until = now()" + theirs);
        change("update messaging.jobs set run_at = now() where queue = 'waybill.holds'");

        orders.put("/queues/waybill.holds", Map.of("paused", false)).expect(200);

        awaitAll("order_states.status = 'cancelled'");
        range.assertStock(0, 0);
    }

    private void place(Map<String, Object> fields) {
        var lines = Collections.nCopies(LINES, Map.of("sku", range.sku(), "quantity", 1, "unitPrice", "0.10"));
        for (int placed = 0; placed < ORDERS; placed += PLACED_AT_ONCE) {
            var drafts = Stream.generate(range::draft).limit(PLACED_AT_ONCE).toList();
            for (Map<String, Object> draft : drafts) {
                draft.put("lines", lines);
                draft.putAll(fields);
            }
            Reply reply = orders.post("/orders/batch", Map.of("orders", drafts)).expect(200);
            assertThat(reply.items().stream().map(result -> result.get("status").asInt()))
                    .containsOnly(201);
        }
    }

    /** One field of each item of a list, whose pages must all be short. */
    private static List<String> listed(Api api, String list, String field) {
        List<String> values = new ArrayList<>();
        String cursor = "";
        do {
            Reply reply = api.get(list + "&limit=500&cursor=" + cursor).expect(200);
            assertThat(reply.bytes().length).isLessThan(3 * 1024 * 1024);
            JsonNode page = reply.json();
            page.get("items").forEach(item -> values.add(item.at(field).asString()));
            cursor = page.get("next").stringValue(null);
        } while (cursor != null);
        return values;
    }

    private long exportedRows() throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(
                        site.installation().url(Part.ORDER_SERVICE) + "/api/v1/exports/orders.csv?q=" + range.sku()))
                .header("Authorization", "Bearer " + site.installation().key("viewer"))
                .build();
        try (Stream<String> rows =
                HttpClient.newHttpClient().send(request, BodyHandlers.ofLines()).body()) {
            return rows.count();
        }
    }

    private Van deliver(List<String> codes) {
        var scans = codes.stream()
                .map(code -> Map.of("trackingCode", code, "status", "delivered"))
                .toList();
        Reply reply = site.delivery().post("/scans", Map.of("scans", scans));
        assertThat(reply.status()).as(reply::toString).isEqualTo(200);
        return JsonMapper.shared().readValue(reply.bytes(), Van.class);
    }

    private void awaitAll(String condition) {
        awaitAll(condition, () -> {});
    }

    /**
     * Waits for as long as more and more orders meet the condition. It asks the database, since reading them all through
     * the API would take longer than what is waited for.
     */
    private void awaitAll(String condition, Step beforeEachLook) {
        for (int met = 0; met < ORDERS; ) {
            int before = met;
            met = Site.eventually()
                    .alias(condition)
                    .pollDelay(Duration.ofSeconds(1))
                    .failFast(
                            "A service has ended",
                            () -> Stream.of(Part.ORDER_SERVICE, Part.DELIVERY_SERVICE)
                                    .anyMatch(service -> !site.part(service).isRunning()))
                    .until(
                            () -> {
                                beforeEachLook.run();
                                return count(condition);
                            },
                            found -> found > before);
        }
    }

    private int count(String condition) throws SQLException {
        String tables = "orders join order_states on order_id = id left join parcels using (order_id)";
        try (Statement query = database.createStatement();
                ResultSet row = query.executeQuery("select count(*) from " + tables + theirs + " and " + condition)) {
            row.next();
            return row.getInt(1);
        }
    }

    private void change(String sql) throws SQLException {
        try (Statement statement = database.createStatement()) {
            statement.execute(sql);
        }
    }
}
