package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.BreakableLink;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.TestKeys;
import dev.waybill.testkit.TestServers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Everything that a single server must do, and what happens when it goes away or loses data. */
abstract class RedisFaults extends StreamContract {

    private BreakableLink toRedis;
    private BreakableLink toPostgres;

    @BeforeAll
    final void startWhileRedisIsAway() {
        Database database = TestServers.newDatabase();
        toPostgres = BreakableLink.to(database.host(), database.port());
        toRedis = BreakableLink.to(redis().host(), redis().port());
        toRedis.cut();
        start(
                database.through(toPostgres),
                Map.of("spring.data.redis.host", toRedis.host(), "spring.data.redis.port", toRedis.port()));
        toRedis.heal();
        awaitRedis();
    }

    @AfterEach
    final void heal() {
        toPostgres.heal();
        toRedis.heal();
        awaitRedis();
    }

    final BreakableLink toRedis() {
        return toRedis;
    }

    final BreakableLink toPostgres() {
        return toPostgres;
    }

    @Test
    void a_lost_reply_takes_one_unit_and_the_repeat_gets_the_answer() {
        var sale = Stall.open(shop(), 2);
        sale.admit("ada");
        int dropped = toRedis.droppedReplies();
        toRedis.dropReplyTo("unlucky");

        assertThat(sale.enter("unlucky").status()).isIn(202, 503);

        assertThat(toRedis.droppedReplies()).isEqualTo(dropped + 1);
        Shop.eventually(() -> assertThat(sale.enter("unlucky").expect(202).number("/position"))
                .isEqualTo(2));
        sale.awaitField("/stream/length", 0);
        assertThat(sale.orders()).isEqualTo(2);
    }

    @Test
    void while_redis_is_dead_entries_are_refused_and_all_else_goes_on_and_then_draining_resumes() {
        var sale = Stall.open(shop(), 3);
        holdDraining(sale);
        sale.admit("ada", "bob");

        redis().kill();
        Stall madeMeanwhile;
        try {
            assertThat(sale.enter("cy").expect(503, "sale_unavailable").header("Retry-After"))
                    .isNotEmpty();
            sale.entryOf("ada").expect(503);
            assertThat(sale.read().text("/degraded")).isEqualTo("true");
            shop().placed(OrderDraft.anOrder().line(sale.sku(), 1));
            new Api(shop().url(), TestKeys.ADMIN).get("/actuator/health").expect(200);
            madeMeanwhile = Stall.open(shop(), 1);
        } finally {
            redis().start();
        }

        awaitRedis();
        resumeDraining(sale);
        sale.awaitAdmission("cy");
        sale.awaitField("/ordered", 3);
        assertThat(sale.winners()).containsExactly("ada", "bob", "cy");
        madeMeanwhile.awaitAdmission("ada");
    }

    @Test
    void after_a_flush_orders_stand_and_a_buyer_who_had_none_yet_enters_again() {
        var sale = Stall.open(shop(), 3);
        String won = sale.enter("ada", 2).body();
        sale.orderOf("ada");
        holdDraining(sale);
        sale.admit("bob");

        redis().ask("FLUSHALL");

        Shop.eventually(() -> sale.entryOf("bob").expect(404));
        assertThat(sale.enter("ada", 2).body()).isEqualTo(won);
        assertThat(sale.enter("bob").expect(202).number("/position")).isEqualTo(2);
        sale.enter("cy").expect(409, "sold_out");
        sale.awaitField("/sold", 3);
    }

    @Test
    void a_buyer_whom_a_flush_has_lost_enters_again_with_the_same_key() {
        var sale = Stall.open(shop(), 1);
        var keyed = shop().api().withHeader("Idempotency-Key", sale.sku());
        holdDraining(sale);
        keyed.post(sale.path() + "/entries", Stall.entry("bob", 1)).expect(202);

        redis().ask("FLUSHALL");

        Shop.eventually(() -> sale.entryOf("bob").expect(404));
        Shop.eventually(() ->
                keyed.post(sale.path() + "/entries", Stall.entry("bob", 1)).expect(202));
        sale.awaitField("/sold", 1);
    }

    @Test
    void a_winner_from_before_a_flush_who_arrives_late_gets_a_unit_only_if_one_is_left() {
        var sale = Stall.open(shop(), 2);
        holdDraining(sale);
        sale.admit("ada", "bob");
        List<String> inADrainersHands = waitingBodies(sale);
        redis().ask("FLUSHALL");
        sale.awaitAdmission("cy");
        sale.orderOf("cy");

        inADrainersHands.forEach(body -> keys().opsForStream().add(sale.key("stream"), Map.of("winner", body)));

        Shop.eventually(() -> assertThat(sale.entryOf("bob").text("/reason")).isEqualTo("sold_out"));
        assertThat(sale.entryOf("bob").text("/status")).isEqualTo("rejected");
        assertThat(sale.winners()).containsExactly("cy", "ada");
        assertThat(shop().api()
                        .get(sale.path() + "/entries?rejected=true")
                        .json()
                        .findValuesAsString("buyerId"))
                .containsExactly("bob");
        sale.awaitField("/degraded", false);
        sale.enter("bob").expect(409, "sold_out");
        sale.enter("dee").expect(409, "sold_out");
        assertThat(sale.orders()).isEqualTo(2);
    }

    @Test
    void a_copy_that_has_gone_back_in_time_is_rebuilt() {
        var sale = Stall.open(shop(), 2);
        sale.admit("ada", "bob");
        sale.orderOf("bob");

        keys().opsForHash().putAll(sale.key("state"), Map.of("position", "1", "taken", "1"));

        Shop.eventually(() ->
                assertThat(keys().opsForHash().get(sale.key("state"), "taken")).isEqualTo("2"));
        sale.enter("cy").expect(409, "sold_out");
    }
}
