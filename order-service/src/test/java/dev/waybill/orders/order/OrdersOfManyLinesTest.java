package dev.waybill.orders.order;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.orders.DeliveryDesk;
import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Each test has more bytes of orders than are read at once, though they compress to almost nothing. */
class OrdersOfManyLinesTest {

    private static final int ORDERS = 6;
    private static final int LINES = 2000;
    private static final int STOCK = ORDERS * LINES;

    private final Shop shop = Shop.shared();
    private final Api api = shop.api();
    private final DeliveryDesk delivery = shop.delivery();
    private final String bolt = Shop.unique("BOLT");
    private final String email = bolt + "@example.com";

    @BeforeEach
    void addAProductWithALongName() {
        api.put("/products/" + bolt, Map.of("name", "b".repeat(200), "weightGrams", 1, "onHand", STOCK))
                .expect(200);
    }

    /** Other tests expect a page to hold their orders. */
    @AfterEach
    void shrinkTheOrders() {
        shop.db()
                .sql("update orders set lines = jsonb_build_array(lines -> 0) where starts_with(reference, ?)")
                .param(bolt)
                .update();
    }

    @Test
    void a_page_ends_early_and_neither_the_list_nor_the_export_leaves_one_out() {
        List<String> ids = place(this::large);

        assertThat(api.get("/orders?limit=500&q=" + bolt).items()).hasSize(4);
        assertThat(api.getAll("/orders?q=" + bolt).stream()
                        .map(order -> order.get("id").asString()))
                .containsExactlyInAnyOrderElementsOf(ids);
        assertThat(api.get("/exports/orders.csv?q=" + bolt).body().lines().count())
                .isEqualTo(1 + ORDERS * LINES);
    }

    @Test
    void small_orders_that_claim_their_references_are_each_refused() {
        place(this::large);

        List<JsonNode> results = batch(n -> anOrder().line(bolt, 1).with("/reference", bolt + "-" + n));

        assertThat(results.stream().map(result -> result.at("/problem/code").asString()))
                .containsOnly("duplicate_reference");
    }

    @Test
    void reconciling_asks_about_each() {
        List<String> ids = place(this::large);

        api.post("/reconcile").expect(202);

        ids.forEach(id -> Shop.eventually(() -> assertThat(delivery.topics(id)).contains("order.queried")));
    }

    @Test
    void holds_that_run_out_together_give_all_their_stock_back() {
        Instant end = Instant.now().plusSeconds(5);

        place(n -> large(n).with("/holdUntil", end));

        Shop.eventually(() -> assertThat(shop.available(bolt)).isEqualTo(STOCK));
    }

    @Test
    void they_are_cancelled_at_once_and_erased_all_or_none() {
        List<String> ids = place(n -> large(n).with("/holdUntil", Instant.now().plusSeconds(3600)));
        AtOnce.run(
                ORDERS - 1, n -> api.post("/orders/" + ids.get(n) + "/cancel").expect(202));

        api.post("/erasures", Map.of("email", email)).expect(409, "order_open");
        assertThat(ids).allMatch(id -> shop.order(id).text("/erasedAt").isEmpty());

        api.post("/orders/" + ids.get(ORDERS - 1) + "/cancel").expect(202);
        Reply erased = api.post("/erasures", Map.of("email", email)).expect(200);

        assertThat(erased.body()).contains(ids);
        assertThat(ids).noneMatch(id -> shop.order(id).text("/erasedAt").isEmpty());
    }

    @Test
    void small_news_of_them_all_moves_each_one_and_its_stock_once() {
        List<String> ids = place(this::large);

        delivery.send(ids.stream()
                .map(id -> delivery.snapshot(id, ShipmentStatus.DELIVERED))
                .toList());

        ids.forEach(id -> shop.awaitStatus(id, "delivered"));
        assertThat(shop.onHand(bolt)).isZero();
    }

    private OrderDraft large(int number) {
        OrderDraft order = anOrder().with("/reference", bolt + "-" + number).with("/customer/email", email);
        IntStream.range(0, LINES).forEach(line -> order.line(bolt, 1));
        return order;
    }

    private List<String> place(IntFunction<OrderDraft> draft) {
        List<String> ids = batch(draft).stream()
                .map(result -> result.at("/order/id").asString(""))
                .toList();
        assertThat(ids).doesNotContain("");
        return ids;
    }

    private List<JsonNode> batch(IntFunction<OrderDraft> draft) {
        var orders =
                IntStream.range(0, ORDERS).mapToObj(draft).map(OrderDraft::json).toList();
        return api.post("/orders/batch", Map.of("orders", orders)).expect(200).items();
    }
}
