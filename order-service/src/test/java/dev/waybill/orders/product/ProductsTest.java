package dev.waybill.orders.product;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProductsTest {
    private final Shop shop = Shop.shared();
    private final Api api = shop.api();

    @ParameterizedTest
    @ValueSource(strings = {"BANK CHARGES", "A/B", "50% off; or more", "a+b\\c", "größe.xl"})
    void a_sku_may_hold_any_printable_character(String sku) {
        api.put("/products/" + Api.encode(sku), product("3")).expect(200);

        shop.placed(anOrder().line(sku, 2));

        assertThat(shop.stockOf(sku).text("/sku")).isEqualTo(sku);
        assertThat(shop.available(sku)).isEqualTo(1);
    }

    @Test
    void stock_cannot_go_below_what_is_reserved() {
        String mug = shop.product(5);
        shop.placed(anOrder().line(mug, 3));

        api.put("/products/" + mug, product("2")).expect(409, "below_reserved");
        adjust(mug, -3).expect(409, "below_reserved");

        assertThat(adjust(mug, -2).expect(200).number("/available")).isZero();
        assertThat(api.get("/audit?subject=" + mug).text("/items/0/detail")).isEqualTo("-2: Broken");
    }

    @Test
    void an_untracked_product_never_runs_out_and_cannot_be_adjusted() {
        String sku = Shop.unique("EBOOK");
        assertThat(api.put("/products/" + sku, product("null")).at("/available").isNull())
                .isTrue();
        String id = shop.placed(
                anOrder().line(sku, 1000).with("/holdUntil", Instant.now().plusSeconds(3600)));
        adjust(sku, 1).expect(409, "untracked");

        api.post("/orders/" + id + "/cancel").expect(202);
        api.put("/products/" + sku, product("7")).expect(200);

        assertThat(shop.available(sku)).isEqualTo(7);
    }

    @Test
    void an_edit_without_a_count_leaves_the_stock_alone() {
        String mug = shop.product(5);

        Reply reply = api.put("/products/" + mug, Map.of("name", "Tallest mug", "weightGrams", 400))
                .expect(200);

        assertThat(reply.number("/onHand")).isEqualTo(5);
        assertThat(api.get("/products?q=TALLEST").json().findValuesAsString("sku"))
                .containsExactly(mug);
    }

    @Test
    void concurrent_first_puts_of_one_sku_all_succeed() {
        String sku = Shop.unique("NEW");

        var replies = AtOnce.run(8, i -> api.put("/products/" + sku, product("4")));

        assertThat(replies).extracting(Reply::status).containsOnly(200);
    }

    @Test
    void every_wrong_field_is_named() {
        Reply reply = api.put("/products/X", Map.of("name", " ", "onHand", -1)).expect(422);

        assertThat(reply.pointers()).containsExactly("/name", "/onHand", "/weightGrams");
    }

    private Reply adjust(String sku, int delta) {
        return api.post("/products/" + sku + "/adjustments", Map.of("delta", delta, "reason", "Broken"));
    }

    private static String product(String onHand) {
        return "{\"name\": \"Thing\", \"weightGrams\": 10, \"onHand\": " + onHand + "}";
    }
}
