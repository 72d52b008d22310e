package dev.waybill.orders.sale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** The contract without Redis, and the parts of a sale that do not depend on who admits. */
class OnPostgresTest implements SaleContract {

    @Override
    public Shop shop() {
        return Shop.shared();
    }

    @Test
    void a_sale_needs_a_known_product_with_enough_stock() {
        String sku = shop().product(5);

        create("no such mug", 1, Map.of()).expect(422, "unknown_sku");
        create(sku, 6, Map.of()).expect(409, "out_of_stock");
        create(sku, 5, Map.of()).expect(201);

        shop().place(OrderDraft.anOrder().line(sku, 1)).expect(409, "out_of_stock");
        assertThat(shop().api().get("/sales?sku=" + sku).items()).hasSize(1);
    }

    @Test
    void wrong_terms_are_refused_by_name() {
        String sku = shop().product(5);
        Map<String, Object> wrong = Map.of(
                "unitPrice",
                "9.999",
                "currency",
                "dollars",
                "perBuyerLimit",
                0,
                "holdSeconds",
                0,
                "quantity",
                -1,
                "endsAt",
                Instant.now().minusSeconds(1));

        wrong.forEach((field, value) -> assertThat(
                        create(sku, 1, Map.of(field, value)).expect(422).pointers())
                .containsExactly("/" + field));

        assertThat(shop().available(sku)).isEqualTo(5);
    }

    @Test
    void an_untracked_product_can_be_sold_and_the_sale_sets_the_limit() {
        String sku = Shop.unique("EBOOK");
        shop().api()
                .put("/products/" + sku, "{\"name\": \"Book\", \"weightGrams\": 1, \"onHand\": null}")
                .expect(200);
        var sale = new Stall(shop(), sku, create(sku, 1, Map.of()).expect(201).text("/id"));

        sale.admit("ada");

        sale.enter("bob").expect(409, "sold_out");
        shop().delivery().report(sale.orderOf("ada"), ShipmentStatus.DELIVERED);
        assertThat(shop().stockOf(sku).number("/reserved")).isZero();
    }

    @Test
    void two_instances_share_the_units() {
        var here = Stall.open(shop(), 10);
        var there = new Stall(Shop.twin(), here.sku(), here.id());

        List<Reply> replies = AtOnce.run(60, i -> (i % 2 == 0 ? here : there).enter("buyer-" + i / 2));

        assertThat(replies).filteredOn(reply -> reply.status() == 202).hasSize(20);
        assertThat(here.orders()).isEqualTo(10);
    }

    @Test
    void a_winner_whose_hold_runs_out_before_the_order_is_stored_gets_an_order_that_expires() throws SQLException {
        var sale = Stall.open(shop(), 1, Map.of("holdSeconds", 1));
        CompletableFuture<Reply> entry;

        try (var blocker = shop().bean(DataSource.class).getConnection();
                var lock = blocker.prepareStatement("lock table products")) {
            blocker.setAutoCommit(false);
            lock.execute();
            entry = CompletableFuture.supplyAsync(() -> sale.enter("ada"));
            Shop.eventually(() -> assertThat(shop().db()
                            .sql(
                                    "select count(*) from pg_locks where not granted and waitstart < now() - interval '1s'")
                            .query(Long.class)
                            .single())
                    .isPositive());
        }

        entry.join().expect(202);
        shop().awaitStatus(sale.orderOf("ada"), "cancelled");
    }

    @Test
    void a_viewer_only_reads_and_unknown_things_are_not_found() {
        var sale = Stall.open(shop(), 1);
        Api viewer = shop().api().withKey(TestKeys.VIEWER);
        var unknown = new Stall(shop(), sale.sku(), UUID.randomUUID().toString());

        viewer.get(sale.path() + "/entries").expect(200);
        viewer.post(sale.path() + "/entries", Stall.entry("ada", 1)).expect(403);
        viewer.post(sale.path() + "/end").expect(403);
        unknown.enter("ada").expect(404);
        shop().api().get(unknown.path() + "/entries").expect(404);
        shop().api().post(unknown.path() + "/end").expect(404);
    }

    private Reply create(String sku, int quantity, Map<String, ?> changes) {
        return shop().api().post("/sales", Stall.request(sku, quantity, changes));
    }
}
