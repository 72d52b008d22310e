package dev.waybill.orders.product;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.testkit.Reply;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkuSpellingTest {
    private final Shop shop = Shop.shared();
    private final String mug = shop.product(10);

    @ParameterizedTest
    @ValueSource(strings = {"%s ", " %s", "%s\t", "%s\u00a0", "\u200b%s"})
    void what_cannot_be_seen_around_a_sku_does_not_count(String spelling) {
        String typed = spelling.formatted(mug);

        Reply order = shop.place(anOrder().line(typed, 1).line(mug, 1)).expect(201);
        shop.api()
                .put(
                        "/orders/" + order.text("/id") + "/lines",
                        Map.of("lines", anOrder().line(typed, 3).json().get("lines")))
                .expect(202);

        assertThat(order.text("/lines/0/sku")).isEqualTo(mug);
        assertThat(shop.available(mug)).isEqualTo(7);
    }

    @Test
    void no_second_product_differs_only_so() {
        Reply saved = shop.api()
                .put("/products/" + mug + "%20", Map.of("name", "Renamed", "weightGrams", 1))
                .expect(200);

        assertThat(saved.text("/sku")).isEqualTo(mug);
        assertThat(shop.api().get("/products/" + mug).text("/name")).isEqualTo("Renamed");
    }

    @Test
    void a_product_that_release_1_stored_with_a_space_stays_its_own() {
        shop.db().sql("""
                        with product as (insert into products (sku, name, weight_grams) values (:sku, 'Old', 1))
                        insert into stock (sku) values (:sku)
                        """).param("sku", mug + " ").update();

        assertThat(shop.place(anOrder().line(mug + " ", 1)).expect(201).text("/lines/0/name"))
                .isEqualTo("Old");
        assertThat(shop.api().get("/products/" + mug + "%20").text("/name")).isEqualTo("Old");
        assertThat(shop.available(mug)).isEqualTo(10);
    }
}
