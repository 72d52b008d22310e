package dev.waybill.system.sale;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Instance;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.servers.Probes;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** A crowd storms a sale over two instances. At full size, 100,000 buyers want 1,000 units. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FlashSaleTest {

    private static final int BUYERS = Scale.of(800, 100_000);
    private static final int UNITS = Scale.of(200, 1_000);

    private final Site site = Site.shared(
            "two order services with Redis",
            () -> Installation.builder()
                    .transport(Transport.QUEUE_TABLE)
                    .with(Part.REDIS)
                    .instances(Part.ORDER_SERVICE, 2)
                    .instances(Part.DELIVERY_SERVICE, 0)
                    .set(Part.ORDER_SERVICE, "waybill.sales.batch-size", "20")
                    .set(Part.ORDER_SERVICE, "waybill.sales.orders-per-second", "100")
                    .set(Part.ORDER_SERVICE, "waybill.sales.claim-after", "2s"));
    private final List<Instance> instances = site.installation().instances(Part.ORDER_SERVICE);
    private final Range range = site.newRange();
    private final String saleId = createSale();
    private final Crowd crowd =
            new Crowd(instances.stream().map(this::api).toList(), "/sales/" + saleId, range.draft());

    @Test
    @Order(1)
    void the_first_in_line_get_the_units() {
        assertEveryPromiseWasKept(crowd.storm(BUYERS));
    }

    @Test
    @Order(2)
    void with_redis_flushed_nothing_is_oversold_and_nothing_is_left_over() {
        crowd.atWinner(UNITS / 2, () -> redis("FLUSHALL"));

        Map<String, Set<Long>> told = crowd.storm(BUYERS);

        assertThat(awaitOneOrderForEachUnit())
                .allMatch(winner -> told.containsKey(winner.get("buyerId").asString()));
    }

    /** Last, because it leaves an instance dead. */
    @Test
    @Order(3)
    void the_same_buyers_win_when_a_drainer_and_redis_are_killed() throws SQLException {
        try (Connection database = site.installation().connect(Part.ORDER_SERVICE)) {
            crowd.atWinner(UNITS / 4, this::killRedisAndStartIt);
            crowd.atWinner(UNITS / 2, () -> killTheDrainerWithABatchInHand(database));

            assertEveryPromiseWasKept(crowd.storm(BUYERS));
        }
    }

    private void killRedisAndStartIt() {
        site.part(Part.REDIS).kill();
        site.part(Part.REDIS).start();
    }

    private void killTheDrainerWithABatchInHand(Connection database) {
        try (Statement statement = database.createStatement()) {
            database.setAutoCommit(false);
            statement.execute("lock table order_search");
            Site.eventually().until(() -> {
                String pending = redis("XPENDING waybill:sale:{" + saleId + "}:stream orders");
                Optional<Instance> holder = instances.stream()
                        .filter(instance -> pending.contains(":" + instance.port() + "\r"))
                        .findAny();
                boolean stuck = statement
                        .executeQuery("select from pg_locks where not granted and relation = 'order_search'::regclass")
                        .next();
                holder.filter(instance -> stuck).ifPresent(Instance::kill);
                return stuck && holder.isPresent();
            });
            database.rollback();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void assertEveryPromiseWasKept(Map<String, Set<Long>> told) {
        List<JsonNode> winners = awaitOneOrderForEachUnit();

        assertThat(winners.stream()
                        .collect(toMap(
                                winner -> winner.get("buyerId").asString(),
                                winner -> Set.of(winner.get("position").asLong()))))
                .isEqualTo(told);
        assertThat(winners.get(UNITS - 1).get("position").asInt()).isEqualTo(UNITS);
        assertThat(winners.stream().map(winner -> winner.get("orderId").asString()))
                .as("ids, which sort by time")
                .isSorted();
    }

    /** Returns the winners, by position. */
    private List<JsonNode> awaitOneOrderForEachUnit() {
        Api shop =
                api(instances.stream().filter(Instance::isRunning).findFirst().orElseThrow());
        Site.eventually().untilAsserted(() -> {
            Reply sale = shop.get("/sales/" + saleId);
            assertThat(Stream.of("/sold", "/stream/length", "/stream/pending").map(sale::text))
                    .containsExactly("" + UNITS, "0", "0");
        });
        List<JsonNode> winners = shop.getAll("/sales/" + saleId + "/entries");
        List<String> orders = shop.getAll("/orders").stream()
                .filter(order -> order.at("/lines/0/sku").asString().equals(range.sku()))
                .map(order -> order.get("id").asString())
                .toList();
        assertThat(winners.stream().map(winner -> winner.get("orderId").asString()))
                .hasSize(UNITS)
                .containsExactlyInAnyOrderElementsOf(orders);
        assertThat(shop.get("/products/" + range.sku()).number("/reserved")).isEqualTo(UNITS);
        assertThat(shop.getAll("/messages/parked")).isEmpty();
        return winners;
    }

    private String createSale() {
        Map<String, Object> terms = new HashMap<>(Map.of("sku", range.sku(), "quantity", UNITS, "perBuyerLimit", 1));
        terms.putAll(Map.of(
                "unitPrice",
                "9.50",
                "currency",
                "USD",
                "startsAt",
                Instant.EPOCH,
                "endsAt",
                Instant.now().plusSeconds(3600)));
        return site.orders().post("/sales", terms).expect(201).text("/id");
    }

    private Api api(Instance instance) {
        return new Api(instance.url() + "/api/v1", site.installation().key("admin"));
    }

    private String redis(String command) {
        return Probes.askRedis(site.installation().endpoint(Part.REDIS), command);
    }
}
