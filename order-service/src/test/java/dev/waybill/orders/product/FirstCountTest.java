package dev.waybill.orders.product;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Open orders count against a product from the moment that it is tracked. */
class FirstCountTest {
    private final Shop shop = Shop.shared();
    private final String sku = Shop.unique("UNCOUNTED");

    @BeforeEach
    void addAnUntrackedProduct() {
        count("null").expect(200);
    }

    @Test
    void the_count_takes_up_the_open_orders_and_is_refused_below_them() {
        shop.placed(anOrder().line(sku, 3));

        count("2").expect(409, "below_reserved");
        assertThat(count("3").expect(200).number("/available")).isZero();

        shop.place(anOrder().line(sku, 3)).expect(409, "out_of_stock");
    }

    @Test
    void those_orders_go_on_to_move_the_stock_like_any_other() {
        String gone = shop.placed(anOrder().line(sku, 100));
        String open = shop.placed(anOrder().line(sku, 3));
        String held = shop.placed(
                anOrder().line(sku, 2).with("/holdUntil", Instant.now().plusSeconds(3600)));
        shop.delivery().report(gone, ShipmentStatus.IN_TRANSIT);
        assertThat(count("10").number("/available")).isEqualTo(5);

        shop.delivery().report(open, ShipmentStatus.IN_TRANSIT);
        shop.api().post("/orders/" + held + "/cancel").expect(202);
        assertThat(List.of(shop.onHand(sku), shop.available(sku))).containsOnly(7L);

        shop.delivery().report(gone, ShipmentStatus.RETURNED);
        assertThat(List.of(shop.onHand(sku), shop.available(sku))).containsOnly(107L);
    }

    @Test
    void orders_from_before_and_during_a_pause_in_tracking_count_once() {
        count("5").expect(200);
        shop.placed(anOrder().line(sku, 2));
        count("null").expect(200);
        shop.placed(anOrder().line(sku, 4));

        count("5").expect(409, "below_reserved");
        assertThat(count("7").number("/available")).isEqualTo(1);
    }

    @Test
    void an_imported_count_is_held_to_the_open_orders() {
        shop.placed(anOrder().line(sku, 3));

        String id = shop.api()
                .withHeader("Content-Type", "text/csv")
                .post("/imports", "sku,name,weight_grams,on_hand\n" + sku + ",Thing,10,2\n")
                .expect(202)
                .text("/id");

        Shop.eventually(() ->
                assertThat(shop.api().get("/imports/" + id).number("/rejected")).isEqualTo(1));
        assertThat(shop.stockOf(sku).at("/onHand").isNull()).isTrue();
    }

    @Test
    void orders_that_race_the_count_are_all_counted() {
        List<Reply> replies = AtOnce.run(
                21,
                i -> i == 0
                        ? count("10")
                        : (i % 2 == 0 ? shop : Shop.twin()).place(anOrder().line(sku, 1)));

        long placed = replies.stream().filter(reply -> reply.status() == 201).count();
        assertThat(shop.stockOf(sku).number("/reserved")).isEqualTo(placed);
        assertThat(placed).isEqualTo(replies.get(0).status() == 200 ? 10 : 20);
    }

    private Reply count(String onHand) {
        return shop.api()
                .put("/products/" + sku, "{\"name\": \"Thing\", \"weightGrams\": 10, \"onHand\": " + onHand + "}");
    }
}
