package dev.waybill.system.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.servers.Endpoint;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Looks through every table of both databases, so a new table that keeps a customer's details fails here. */
class ErasureTest {

    private static final String EMAIL = "quillon@example.org";
    private static final String PHONE = "+12025550166";
    private static final List<String> DETAILS = List.of("Quillon", "quillon", "Zarathine", "2025550166");
    private static final Map<String, ?> CUSTOMER =
            Map.of("name", "Mira Quillon", "email", EMAIL, "phone", PHONE, "smsUpdates", true);
    private static final Map<String, ?> ADDRESS = Map.of(
            "name", "Mira Quillon",
            "street1", "7 Zarathine Way",
            "city", "Portland",
            "region", "ME",
            "postcode", "04101",
            "country", "US");

    private final Site site = Operated.site();
    private final Api shop = site.orders();
    private final Range range = site.newRange();

    @Test
    void nothing_of_an_erased_customer_is_left_in_a_table_in_redis_in_a_log_or_in_a_trace() throws Exception {
        shop.post("/webhooks", Map.of("url", Operated.COLLECTOR.url("/hook"))).expect(201);
        String ordered = order();
        String imported = importOrder();
        String sale = enterASale();
        String shipment = deliverAll(ordered);
        leaveJobsAndParkedMessages(ordered);
        Site.eventually()
                .untilAsserted(() -> assertThat(tablesWithDetails(Part.ORDER_SERVICE))
                        .contains("orders", "order_search", "idempotency_keys", "webhook_deliveries", "sms_messages")
                        .contains("sale_entries", "jobs", "parked_messages"));
        assertThat(tablesWithDetails(Part.DELIVERY_SERVICE)).contains("shipments", "jobs", "parked_messages");
        assertThat(keysInRedis()).contains(sale);

        shop.post("/erasures", Map.of("email", EMAIL)).expect(409, "sale_open");
        shop.post("/sales/" + sale + "/end").expect(200);
        Site.eventually()
                .until(() -> !shop.get("/sales/" + sale).text("/closedAt").isEmpty());
        assertThat(shop.post("/erasures", Map.of("email", EMAIL)).expect(200).at("/orderIds"))
                .hasSize(3);

        Site.eventually().untilAsserted(() -> {
            assertThat(tablesWithDetails(Part.ORDER_SERVICE)).isEmpty();
            assertThat(tablesWithDetails(Part.DELIVERY_SERVICE)).isEmpty();
            assertThat(keysInRedis()).doesNotContain(sale);
        });
        site.delivery().get(shipment + "/label").expect(409, "erased");
        assertThat(storedLabels()).isZero();
        assertThat(shop.get("/orders?reference=" + imported).text("/items/0/status"))
                .isEqualTo("delivered");

        site.delivery().post(shipment + "/scans", signedScan()).expect(200);
        assertThat(tablesWithDetails(Part.DELIVERY_SERVICE))
                .as("after a late scan")
                .isEmpty();
        assertThat(DETAILS).noneMatch(Operated.COLLECTOR.everythingAsText()::contains);
        for (Part part : List.of(Part.ORDER_SERVICE, Part.DELIVERY_SERVICE, Part.POSTGRES)) {
            assertThat(Files.readString(site.part(part).log()))
                    .doesNotContain(DETAILS)
                    .doesNotContain(
                            site.installation().key("admin"),
                            site.installation().endpoint(Part.POSTGRES).password());
        }
    }

    private String order() {
        Map<String, Object> order = range.draft();
        order.putAll(Map.of("customer", CUSTOMER, "shipTo", ADDRESS));
        return shop.withHeader("Idempotency-Key", range.sku())
                .post("/orders", order)
                .expect(201)
                .text("/id");
    }

    /** Its second row is refused, and so leaves a problem on record. */
    private String importOrder() {
        String row = "%s,Mira Quillon,%s,7 Zarathine Way,Portland,ME,04101,US,USD,%s,1,12.50\n";
        String reference = range.sku() + "-imported";
        String file = "reference,name,email,street1,city,region,postcode,country,currency,sku,quantity,unit_price\n"
                + row.formatted(reference, EMAIL, range.sku())
                + row.formatted(range.sku() + "-refused", "quillon at example.org", range.sku());
        String id = shop.withHeader("Content-Type", "text/csv")
                .post("/imports", file)
                .expect(202)
                .text("/id");
        Site.eventually().until(() -> shop.get("/imports/" + id).text("/status").equals("done"));
        assertThat(shop.get("/imports/" + id + "/problems").items()).hasSize(1);
        return reference;
    }

    private String enterASale() {
        var terms = Map.of(
                "sku", range.sku(),
                "quantity", 5,
                "unitPrice", "9.50",
                "currency", "USD",
                "perBuyerLimit", 1,
                "startsAt", "2025-01-01T00:00:00Z",
                "endsAt", "2099-01-01T00:00:00Z");
        String sale = shop.post("/sales", terms).expect(201).text("/id");
        var entry = Map.of("buyerId", "quillon-17", "quantity", 1, "customer", CUSTOMER, "shipTo", ADDRESS);
        shop.post("/sales/" + sale + "/entries", entry).expect(202);
        return sale;
    }

    /** Returns the path of that order's shipment. */
    private String deliverAll(String orderId) {
        awaitThreeShipments("labelled")
                .forEach(id -> site.delivery()
                        .post("/shipments/" + id + "/scans", signedScan())
                        .expect(200));
        awaitThreeShipments("delivered");
        return "/shipments/" + shop.get("/orders/" + orderId).text("/shipment/id");
    }

    private List<String> awaitThreeShipments(String status) {
        return Site.eventually()
                .until(
                        () -> shop.getAll("/orders?q=" + EMAIL).stream()
                                .map(order -> order.path("shipment"))
                                .filter(shipment ->
                                        shipment.path("status").asString("").equals(status))
                                .map(shipment -> shipment.get("id").asString())
                                .toList(),
                        ids -> ids.size() == 3);
    }

    private static Map<String, ?> signedScan() {
        return Map.of("status", "delivered", "signedBy", "M. Quillon", "note", "Porch of 7 Zarathine Way");
    }

    private void leaveJobsAndParkedMessages(String orderId) throws SQLException {
        var job = Map.of("jobs", List.of(Map.of("payload", Map.of("order", orderId, "name", "Mira Quillon"))));
        shop.post("/queues/invoices/jobs", job).expect(201);
        site.delivery().post("/queues/invoices/jobs", job).expect(201);
        try (Connection transport = Backup.connect(site, "queue");
                PreparedStatement send = transport.prepareStatement("""
                        insert into queue_table.messages (queue, topic, subject, body)
                        select unnest(array['waybill.delivery.orders', 'waybill.order.shipments']), 'broken', ?, 'Mira Quillon'
                        """)) {
            send.setString(1, orderId);
            send.execute();
        }
        for (Part service : Operated.SERVICES) {
            Site.eventually()
                    .until(() -> tablesWithDetails(service).contains("parked_messages")
                            && Files.readString(site.part(service).log()).contains(orderId));
        }
    }

    /** A row's text shows its bytes in hex. */
    private List<String> tablesWithDetails(Part service) throws SQLException {
        String anyDetail = DETAILS.stream()
                .flatMap(word -> Stream.of(word, HexFormat.of().formatHex(word.getBytes(UTF_8))))
                .collect(Collectors.joining("|"));
        return column(service, """
                select tablename from pg_tables
                where case when schemaname in ('pg_catalog', 'information_schema') then false
                  else query_to_xml(format('select 1 as found from %%I.%%I t where t::text ~ %%L limit 1',
                                          schemaname, tablename, '%s'), false, true, '')::text <> '' end
                """.formatted(anyDetail));
    }

    private int storedLabels() throws SQLException {
        return column(Part.DELIVERY_SERVICE, """
                select id from label_files join shipments on id = shipment_id where consignment ->> 'erased' = 'true'
                """).size();
    }

    private List<String> column(Part service, String sql) throws SQLException {
        try (Connection database = site.installation().connect(service);
                PreparedStatement query = database.prepareStatement(sql);
                ResultSet rows = query.executeQuery()) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    private String keysInRedis() throws IOException {
        Endpoint redis = site.installation().endpoint(Part.REDIS);
        try (var socket = new Socket(redis.host(), redis.port())) {
            socket.getOutputStream()
                    .write("AUTH %s\r\nKEYS *\r\nQUIT\r\n"
                            .formatted(redis.password())
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
