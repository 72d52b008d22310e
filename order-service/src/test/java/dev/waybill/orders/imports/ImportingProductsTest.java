package dev.waybill.orders.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.OrderDraft;
import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportingProductsTest {

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);
    private final String sku = Shop.unique("TEA");

    @Test
    void products_are_created_and_updated_and_a_repeat_changes_nothing() {
        String mug = shop.product(5);
        String file = "SKU;Name;Weight Grams;On Hand\n" + sku + ";Tea, loose;250;1 200\n" + mug + ";Large mug;;\n";

        assertThat(importer.run("?dryRun=true", file).counts()).isEqualTo("1 created, 1 updated");
        shop.api().get("/products/" + sku).expect(404);
        assertThat(importer.run(file).counts()).isEqualTo("1 created, 1 updated");
        assertThat(importer.run(file).counts()).isEqualTo("2 duplicate");

        assertThat(shop.onHand(sku)).isEqualTo(1200);
        assertThat(shop.stockOf(mug).text("/name")).isEqualTo("Large mug");
        assertThat(shop.stockOf(mug).number("/weightGrams")).isEqualTo(350);
        assertThat(shop.onHand(mug)).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void a_stock_count_sets_what_it_can_and_explains_the_rest(boolean dryRun) {
        String counted = shop.product(5);
        String reserved = shop.product(5);
        String twice = shop.product(5);
        String untracked = shop.product(5);
        shop.placed(OrderDraft.anOrder().line(reserved, 3));

        Result result = importer.run(
                "?dryRun=" + dryRun,
                String.join(
                        "\n",
                        "sku,on_hand",
                        counted + ",9",
                        reserved + ",2",
                        twice + ",1",
                        sku + ",1",
                        twice + ",2",
                        untracked + ",untracked"));

        assertThat(result.counts()).isEqualTo("2 updated, 3 rejected");
        assertThat(result.places())
                .containsExactly("3 on_hand below_reserved", "5 name unknown_sku", "6 on_hand rows_disagree");
        assertThat(shop.onHand(counted)).isEqualTo(dryRun ? 5 : 9);
        assertThat(shop.onHand(reserved)).isEqualTo(5);
        assertThat(shop.stockOf(untracked).at("/onHand").isNull()).isEqualTo(!dryRun);
    }
}
