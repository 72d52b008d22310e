package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.orders.sale.redis.RedisWatch;
import dev.waybill.orders.sale.redis.SaleScripts;
import dev.waybill.orders.sale.redis.SaleStreams;
import dev.waybill.orders.sale.redis.Shutters;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import dev.waybill.testkit.TestRedis;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.data.domain.Range;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.JsonNode;

/** How entries get from Redis's stream to PostgreSQL. It runs every script. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class StreamContract {

    private Shop shop;

    abstract TestRedis redis();

    final void start(Database database, Map<String, ?> connection) {
        Map<String, Object> settings = new HashMap<>(connection);
        settings.put("spring.data.redis.password", redis().password());
        settings.put("waybill.sales.admission", "redis");
        settings.put("waybill.sales.claim-after", "300ms");
        settings.put("waybill.sales.linger", "1s");
        shop = Shop.start(database, settings);
    }

    @AfterAll
    final void closeShop() {
        if (shop != null) {
            shop.close();
        }
    }

    public final Shop shop() {
        return shop;
    }

    final StringRedisTemplate keys() {
        return shop.bean(StringRedisTemplate.class);
    }

    final void holdDraining(Stall sale) {
        keys().opsForValue().set(sale.key("pace"), "");
    }

    final void resumeDraining(Stall sale) {
        keys().delete(sale.key("pace"));
    }

    final void awaitRedis() {
        Shop.eventually(() -> assertThat(shop.bean(RedisWatch.class).answers() && !keys().hasKey("anything"))
                .isTrue());
    }

    @Test
    void a_shut_sale_knows_its_winners_and_admits_nobody_while_any_instance_may_turn_buyers_away() {
        var sale = Stall.open(shop, 2, Map.of("holdSeconds", 600));
        UUID id = UUID.fromString(sale.id());
        Shutters shutters = shop.bean(Shutters.class);
        sale.admit("ada");
        shutters.shut(id, Duration.ofSeconds(3));
        sale.admit("bob");
        String order = sale.orderOf("bob");
        var otherInstance = new Shutters(shop.bean(SaleScripts.class));

        otherInstance.shut(id, Duration.ofSeconds(3));

        assertThat(otherInstance.turnsAway(id, "cy")).isTrue();
        assertThat(otherInstance.turnsAway(id, "bob")).isFalse();
        shop.api().post("/orders/" + order + "/cancel").expect(202);
        sale.awaitAdmission("cy");
        assertThat(otherInstance.turnsAway(id, "cy")).isFalse();
    }

    @Test
    void winners_are_counted_and_listed_while_they_wait_for_their_orders() {
        var sale = Stall.open(shop, 5);
        sale.admit("ada");
        sale.orderOf("ada");
        sale.awaitField("/stream/length", 0);
        holdDraining(sale);

        sale.admit("bob", "cy");

        assertThat(sale.entryOf("bob").text("/status")).isEqualTo("admitted");
        assertThat(sale.winners()).containsExactly("ada", "bob", "cy");
        Reply counts = sale.read();
        assertThat(Stream.of("/admitted", "/ordered", "/remaining", "/stream/length", "/stream/pending", "/stream/lag")
                        .map(counts::number))
                .containsExactly(3L, 1L, 2L, 2L, 0L, 2L);
        Shop.eventually(() -> assertThat(new Api(shop.url(), TestKeys.ADMIN)
                        .get("/actuator/prometheus")
                        .body())
                .contains("waybill_sales_stream_lag 2"));
        assertThat(sale.end().text("/closedAt")).isEmpty();
        resumeDraining(sale);
        sale.awaitField("/returnedToStock", 2);
    }

    @Test
    void a_crowd_is_answered_while_postgres_is_out_of_reach() throws SQLException {
        var sale = Stall.open(shop, 2);
        sale.admit("ada");

        try (Connection blocker = shop.database().connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("lock table sales");

            sale.admit("bob", "ada");
            sale.enter("cy").expect(409, "sold_out");
            sale.entryOf("cy").expect(404);
        }

        sale.orderOf("bob");
    }

    @Test
    void the_entries_of_a_frozen_drainer_are_claimed_and_none_overtakes_them() {
        var sale = Stall.open(shop, 5);
        holdDraining(sale);
        sale.admit("ada", "bob", "cy");
        redis().ask("XREADGROUP GROUP orders frozen COUNT 2 STREAMS " + sale.key("stream") + " >");
        assertThat(sale.read().number("/stream/pending")).isEqualTo(2);

        resumeDraining(sale);

        assertThat(List.of(sale.orderOf("ada"), sale.orderOf("bob"), sale.orderOf("cy")))
                .isSorted();
        sale.awaitField("/stream/length", 0);
        assertThat(sale.read().number("/stream/pending")).isZero();
        Shop.eventually(() -> assertThat(redis().ask("XINFO CONSUMERS " + sale.key("stream") + " orders"))
                .doesNotContain("frozen"));
        assertThat(sale.orders()).isEqualTo(3);
    }

    @Test
    void a_consumer_reads_its_own_pending_entries_first_and_trims_none_that_is_unread() {
        UUID saleId = streamOf("a", "b", "c");
        SaleStreams.Batch before = consumer("one", 1_000_000).take(saleId);

        assertThat(consumer("two", 1_000_000).take(saleId).bodies()).isEmpty();
        SaleStreams restarted = consumer("one", 1_000_000);
        assertThat(restarted.take(saleId)).isEqualTo(before);
        restarted.acknowledge(saleId, before);

        assertThat(before.bodies().values()).containsExactly("a", "b");
        SaleStreams.Batch next = consumer("two", 1_000_000).take(saleId);
        assertThat(next.bodies().values()).containsExactly("c");
        assertThat(next.length()).isEqualTo(1);
    }

    @Test
    void the_pace_holds_for_all_consumers_together() {
        UUID saleId = streamOf("a", "b", "c");
        SaleStreams slow = consumer("one", 1);

        slow.acknowledge(saleId, slow.take(saleId));

        assertThat(consumer("two", 1).take(saleId)).isEqualTo(new SaleStreams.Batch(Map.of(), 1));
    }

    @Test
    void draining_waits_for_a_rush_of_winners_to_pass() {
        UUID saleId = streamOf("a", "b");
        String winners = SaleScripts.key(saleId, "winners");
        long stillArriving = Instant.now().plusSeconds(3600).toEpochMilli();
        keys().opsForList().rightPushAll(winners, "1 1 " + stillArriving + " a", "2 1 " + stillArriving + " b");
        assertThat(consumer("one", 500).take(saleId).bodies()).isEmpty();

        keys().opsForList().set(winners, 0, "1 1 0 a");

        assertThat(consumer("one", 500).take(saleId).bodies()).hasSize(2);
    }

    @Test
    void a_malformed_entry_is_parked_and_its_neighbours_go_on() {
        var sale = Stall.open(shop, 3);
        holdDraining(sale);
        sale.admit("ada");
        keys().opsForStream().add(sale.key("stream"), Map.of("nonsense", "here"));
        keys().opsForStream().add(sale.key("stream"), Map.of("winner", "{\"ticket\": {}}"));
        sale.admit("bob");

        resumeDraining(sale);

        sale.awaitField("/stream/length", 0);
        assertThat(sale.orders()).isEqualTo(2);
        assertThat(parkedOf(sale))
                .extracting(parked -> parked.get("preview").asString())
                .containsExactly("nonsense here", "{\"ticket\": {}}");
    }

    @Test
    void a_lost_group_is_made_again_and_what_it_reads_twice_is_ordered_once() {
        var sale = Stall.open(shop, 3);
        holdDraining(sale);
        sale.admit("ada");
        keys().opsForStream()
                .add(sale.key("stream"), Map.of("winner", waitingBodies(sale).get(0)));
        redis().ask("XGROUP DESTROY " + sale.key("stream") + " orders");

        resumeDraining(sale);

        sale.awaitField("/stream/length", 0);
        assertThat(sale.orders()).isEqualTo(1);
        assertThat(sale.enter("bob").expect(202).number("/position")).isEqualTo(2);
    }

    @Test
    void entries_that_outlive_the_rest_of_their_sale_are_ordered_before_it_is_rebuilt() {
        var sale = Stall.open(shop, 3);
        holdDraining(sale);
        sale.admit("ada", "bob");

        keys().delete(List.of(sale.key("state"), sale.key("buyers")));

        sale.enter("cy").expect(503, "sale_unavailable");
        assertThat(sale.read().text("/degraded")).isEqualTo("true");
        resumeDraining(sale);
        sale.awaitAdmission("cy");
        assertThat(sale.enter("bob").expect(202).number("/position")).isEqualTo(2);
        sale.enter("dee").expect(409, "sold_out");
    }

    @Test
    void a_finished_sale_leaves_no_keys_and_answers_as_before() {
        var sale = Stall.open(shop, 3);
        String won = sale.enter("ada").expect(202).body();

        sale.end();

        Shop.eventually(
                () -> assertThat(redis().ask("KEYS *" + sale.id() + "*")).doesNotContain(sale.id()));
        Shop.eventually(() -> sale.enter("bob").expect(409, "ended"));
        assertThat(sale.enter("ada").body()).isEqualTo(won);
        assertThat(sale.winners()).containsExactly("ada");
        sale.entryOf("bob").expect(404);
    }

    final List<String> waitingBodies(Stall sale) {
        return keys().opsForStream().range(sale.key("stream"), Range.unbounded()).stream()
                .map(entry -> String.valueOf(entry.getValue().get("winner")))
                .toList();
    }

    final List<JsonNode> parkedOf(Stall sale) {
        return shop.api().getAll("/messages/parked").stream()
                .filter(parked -> parked.get("subject").asString().equals(sale.id()))
                .toList();
    }

    /** A stream of no sale, so the running service leaves it alone. */
    private UUID streamOf(String... bodies) {
        UUID saleId = UUID.randomUUID();
        Stream.of(bodies)
                .forEach(body -> keys().opsForStream().add(SaleScripts.key(saleId, "stream"), Map.of("winner", body)));
        return saleId;
    }

    private SaleStreams consumer(String name, int perSecond) {
        var never = Duration.ofHours(1);
        return new SaleStreams(
                shop.bean(SaleScripts.class),
                new SaleSettings(SaleSettings.Way.REDIS, perSecond, 2, never, never, name));
    }
}
