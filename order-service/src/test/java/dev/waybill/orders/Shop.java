package dev.waybill.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import dev.waybill.testkit.TestServers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ThrowingRunnable;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A running order service on a real database, and a client for it. Tests share one, so each brings its own products
 * and references. Messages go through the queue table, where {@link DeliveryDesk} reads and answers them.
 */
public final class Shop implements AutoCloseable {
    private static final AtomicInteger NAMES = new AtomicInteger();

    private final Database database;
    private final ConfigurableApplicationContext context;
    private final Api api;

    private Shop(Database database, Map<String, ?> overrides) {
        Map<String, Object> settings = settings(database);
        settings.putAll(overrides);
        this.database = database;
        this.context = SpringApplication.run(
                OrderServiceApplication.class,
                settings.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
        this.api = new Api(url() + "/api/v1", TestKeys.ADMIN);
    }

    // Holders start on first use, and a start that fails is not tried again by every test.
    private static final class Shared {
        static final Shop SHOP = start(TestServers.newDatabase(), Map.of());
    }

    private static final class Twin {
        static final Shop SHOP = start(shared().database, Map.of());
    }

    public static Shop shared() {
        return Shared.SHOP;
    }

    /** A second instance on the shared one's database. */
    public static Shop twin() {
        return Twin.SHOP;
    }

    /** An instance of the caller's own, which takes seconds to start. */
    public static Shop start(Database database, Map<String, ?> overrides) {
        return new Shop(database, overrides);
    }

    private static Map<String, Object> settings(Database database) {
        Map<String, Object> settings = new HashMap<>(TestKeys.properties());
        settings.put("server.address", "127.0.0.1");
        settings.put("server.port", 0);
        settings.put("spring.datasource.url", database.jdbcUrl());
        settings.put("spring.datasource.username", database.username());
        settings.put("spring.datasource.password", database.password());
        settings.put("waybill.keys.admin.names-users", true);
        settings.put("waybill.transport", "queue-table");
        settings.put("waybill.reconcile.interval", "200ms");
        settings.put("waybill.reconcile.lag", "10m");
        return settings;
    }

    /** A name that no other test has. */
    public static String unique(String prefix) {
        return "%s-%05d".formatted(prefix, NAMES.incrementAndGet());
    }

    /** Under {@code /api/v1}, with the admin's key. */
    public Api api() {
        return api;
    }

    public String url() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");
    }

    public Database database() {
        return database;
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public JdbcClient db() {
        return bean(JdbcClient.class);
    }

    public DeliveryDesk delivery() {
        return new DeliveryDesk(this);
    }

    /** The SKU of a new product with this many units. */
    public String product(long onHand) {
        String sku = unique("MUG");
        api.put("/products/" + sku, Map.of("name", "Mug", "weightGrams", 350, "onHand", onHand))
                .expect(200);
        return sku;
    }

    public Reply stockOf(String sku) {
        return api.get("/products/" + Api.encode(sku)).expect(200);
    }

    public long available(String sku) {
        return stockOf(sku).number("/available");
    }

    public long onHand(String sku) {
        return stockOf(sku).number("/onHand");
    }

    public Reply place(OrderDraft order) {
        return api.post("/orders", order.json());
    }

    /** The id of the order, which must be accepted. */
    public String placed(OrderDraft order) {
        return place(order).expect(201).text("/id");
    }

    public Reply order(String id) {
        return api.get("/orders/" + id).expect(200);
    }

    public List<String> timeline(String id) {
        return api.get("/orders/" + id + "/timeline").expect(200).json().findValuesAsString("event");
    }

    public void awaitStatus(String id, String status) {
        eventually(() -> assertThat(order(id).text("/status")).isEqualTo(status));
    }

    public static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(25))
                .untilAsserted(assertion);
    }

    @Override
    public void close() {
        context.close();
    }
}
