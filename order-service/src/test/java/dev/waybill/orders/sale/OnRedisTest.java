package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.orders.sale.redis.RedisWatch;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestRedis;
import dev.waybill.testkit.TestServers;
import org.junit.jupiter.api.Test;

/** Also has the contract, and the faults that concern the service alone, and so need only one kind of server. */
class OnRedisTest extends RedisFaults implements SaleContract {

    @Override
    TestRedis redis() {
        return TestServers.redis();
    }

    @Test
    void a_server_that_falls_silent_costs_one_time_out_and_then_a_new_connection() {
        var sale = Stall.open(shop(), 2);

        toRedis().silence();

        sale.enter("ada").expect(503, "sale_unavailable");
        assertThat(shop().bean(RedisWatch.class).answers()).isFalse();
        sale.awaitAdmission("ada");
    }

    @Test
    void a_server_without_memory_admits_nobody_and_still_gives_up_its_winners() {
        var sale = Stall.open(shop(), 2);
        holdDraining(sale);
        sale.admit("ada");

        redis().ask("CONFIG SET maxmemory 1");
        try {
            sale.enter("bob").expect(503, "sale_unavailable");
            resumeDraining(sale);
            sale.awaitField("/stream/length", 0);
        } finally {
            redis().ask("CONFIG SET maxmemory 0");
        }

        assertThat(sale.orders()).isEqualTo(1);
        assertThat(sale.enter("bob").expect(202).number("/position")).isEqualTo(2);
    }

    @Test
    void a_database_outage_parks_nothing() {
        var sale = Stall.open(shop(), 3);
        sale.admit("ada");
        sale.awaitField("/stream/length", 0);

        toPostgres().cut();
        sale.admit("bob");
        Shop.eventually(() -> assertThat(keys().opsForStream()
                        .pending(sale.key("stream"), "orders")
                        .getTotalPendingMessages())
                .isEqualTo(1));
        toPostgres().heal();

        sale.orderOf("bob");
        assertThat(parkedOf(sale)).isEmpty();
    }

    @Test
    void a_winner_whose_order_cannot_be_stored_frees_the_unit_and_can_be_replayed() {
        var sale = Stall.open(shop(), 1);
        shop().db()
                .sql("alter table sale_entries add constraint broken check (buyer_id <> 'cursed')")
                .update();
        sale.admit("cursed");
        Shop.eventually(() -> sale.entryOf("cursed").expect(404));
        assertThat(sale.read().number("/remaining")).isEqualTo(1);
        shop().db().sql("alter table sale_entries drop constraint broken").update();

        Reply replayed = shop().api()
                .post("/messages/parked/" + parkedOf(sale).get(0).get("id").asString() + "/replay");

        assertThat(replayed.status()).isBetween(200, 204);
        sale.orderOf("cursed");
        Shop.eventually(() -> sale.enter("ada").expect(409, "sold_out"));
    }
}
