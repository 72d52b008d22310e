package dev.waybill.delivery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.contracts.CloudEvent;
import dev.waybill.contracts.OrderEvent;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Accounts;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.events.WaybillChannels;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.Outboxes;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import dev.waybill.testkit.TestServers;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.awaitility.core.ThrowingRunnable;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A running delivery service on a real database, and a client for it. It plays the order service at the far end of the
 * queue table. Tests share one, so each brings its own orders.
 */
public final class Depot {

    private static final JsonMapper JSON = JsonMapper.shared();
    private static Depot ownFleet;

    private final Map<String, Object> settings = new HashMap<>(TestKeys.properties());
    private ConfigurableApplicationContext context;

    public Depot(Map<String, ?> overrides) {
        Database database = TestServers.newDatabase();
        settings.put("server.address", "127.0.0.1");
        settings.put("server.port", 0);
        settings.put("spring.datasource.url", database.jdbcUrl());
        settings.put("spring.datasource.username", database.username());
        settings.put("spring.datasource.password", database.password());
        settings.put("waybill.keys.admin.names-users", true);
        settings.put("waybill.transport", "queue-table");
        settings.put("waybill.messaging.poll-interval", "20ms");
        settings.put("waybill.pick.enabled", true);
        settings.put("waybill.ship-from.name", "Harbour Goods");
        settings.put("waybill.ship-from.street1", "12 Wharf Road");
        settings.put("waybill.ship-from.city", "Boston");
        settings.put("waybill.ship-from.region", "MA");
        settings.put("waybill.ship-from.postcode", "02110");
        settings.put("waybill.ship-from.country", "US");
        settings.putAll(overrides);
        start();
    }

    public static synchronized Depot ownFleet() {
        if (ownFleet == null) {
            ownFleet = new Depot(Map.of());
        }
        return ownFleet;
    }

    public static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(20))
                .pollInterval(Duration.ofMillis(20))
                .untilAsserted(assertion);
    }

    public void restart() {
        context.close();
        start();
    }

    public String url() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");
    }

    /** Under {@code /api/v1}, with the admin's key. */
    public Api api() {
        return new Api(url() + "/api/v1", TestKeys.ADMIN);
    }

    /** Calls for a person, as the dashboard does. The service knows them from now on. */
    public Api as(String name, Role role) {
        bean(Accounts.class).put(Account.user(name, role, 1));
        bean(Directory.class).refresh();
        return api().withHeader("Waybill-User", name);
    }

    /** The same for a new person, who has been given the name of one that was removed. */
    public Api asNamesake(String name, Role role) {
        bean(Accounts.class).put(Account.user(name, role, 2));
        bean(Directory.class).refresh();
        return api().withHeader("Waybill-User", name);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public JdbcClient db() {
        return bean(JdbcClient.class);
    }

    /** Sends snapshots as one batch, and waits until they are handled. */
    public void send(OrderSnapshot... orders) {
        send(OrderEvent.ACCEPTED, List.of(orders));
    }

    public void send(OrderEvent event, List<?> orders) {
        String queue = WaybillChannels.ORDERS.queue();
        byte[][] bodies = orders.stream()
                .map(order ->
                        JSON.writeValueAsBytes(CloudEvent.of("1", "/test", event.topic(), "", Instant.now(), order)))
                .toArray(byte[][]::new);
        db().sql("insert into queue_table.messages (queue, topic, subject, body) select ?, ?, '', unnest(?::bytea[])")
                .params(queue, event.topic(), bodies)
                .update();
        eventually(() -> assertThat(db().sql("select id from queue_table.messages where queue = ?")
                        .param(queue)
                        .query()
                        .listOfRows())
                .isEmpty());
    }

    /** Places the order, and waits for its label. */
    public TestOrder labelled(TestOrder order) {
        send(order.accepted());
        awaitStatus(order, "labelled");
        return order;
    }

    /** What the order service has been told about an order by all that is committed so far, oldest first. */
    public List<ShipmentSnapshot> reports(TestOrder order) {
        Outboxes.awaitRelayed(bean(DataSource.class));
        return db().sql("select body from queue_table.messages where queue = ? and subject = ? order by id")
                .params(WaybillChannels.SHIPMENTS.queue(), order.id().toString())
                .query((row, number) ->
                        JSON.treeToValue(JSON.readTree(row.getBytes(1)).get("data"), ShipmentSnapshot.class))
                .list();
    }

    /** The order's one shipment. */
    public JsonNode shipment(TestOrder order) {
        List<JsonNode> found =
                api().get("/shipments?orderId=" + order.id()).expect(200).items();
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    /** A field of the order's shipment, or an empty string. */
    public String field(TestOrder order, String name) {
        return shipment(order).path(name).stringValue("");
    }

    public String path(TestOrder order) {
        return "/shipments/" + field(order, "id");
    }

    public Reply scan(TestOrder order, String status) {
        return api().post(path(order) + "/scans", Map.of("status", status));
    }

    public List<String> timeline(TestOrder order) {
        return api().get(path(order) + "/timeline").expect(200).json().findValuesAsString("event");
    }

    public void awaitStatus(TestOrder order, String status) {
        eventually(() -> assertThat(field(order, "status"))
                .as(() -> shipment(order) + " " + timeline(order))
                .isEqualTo(status));
    }

    /** Returns the reason. */
    public String awaitAttention(TestOrder order, String cause) {
        eventually(() -> assertThat(field(order, "attentionCause"))
                .as(() -> shipment(order).toString())
                .isEqualTo(cause));
        return field(order, "attention");
    }

    private void start() {
        context = SpringApplication.run(
                DeliveryServiceApplication.class,
                settings.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
    }
}
