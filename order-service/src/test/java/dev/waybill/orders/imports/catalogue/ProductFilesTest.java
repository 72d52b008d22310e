package dev.waybill.orders.imports.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.imports.layout.Parsed;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.product.ProductEdit;
import dev.waybill.orders.product.Sku;
import dev.waybill.orders.product.StandInSku;
import dev.waybill.servicekit.web.StorableText;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProductFilesTest {

    private static final String WOO = "ID,Type,SKU,Name,Stock,Weight (kg),Parent\n";

    @Test
    void a_woocommerce_variation_has_its_parents_weight_and_an_ebook_is_not_shipped() {
        assertThat(read(Parsed.sample("products-woocommerce.csv")))
                .containsExactly(
                        "W-MUG | Enamel mug | 340 g | 12",
                        "not_sold_itself",
                        "W-SHIRT-M | Shirt - M | 181 g | 3",
                        "nothing_to_ship");
    }

    @Test
    void a_shopify_variant_has_its_products_title_and_a_picture_is_no_product() {
        assertThat(read(Parsed.sample("products-shopify.csv")))
                .containsExactly("S-APRON-R | Apron - Red | 210 g | 7", "Apron - Blue | Apron - Blue | 210 g | 2");
    }

    @Test
    void a_parent_may_stand_below_its_variation_and_neither_needs_a_sku() {
        assertThat(
                        read(
                                WOO
                                        + "12,variation,,Salt &amp; pepper - M,parent,,id:11\n13,variation,L,L,'-3,\"0,5\",id:11\n11,variable,,Salt,9,1.250,\n"))
                .containsExactly(
                        "woo-12 | Salt & pepper - M | 1250 g | no count", "L | L | 500 g | 0", "not_sold_itself");
    }

    @Test
    void shopifys_newer_columns_are_read_and_a_count_that_it_does_not_track_is_not() {
        assertThat(read("""
                Title,URL handle,SKU,Option1 value,Option2 value,Inventory tracker,Inventory quantity,Weight value (grams),Requires shipping
                Mug,mug,,Default Title,,,0,226.796,TRUE
                Shirt,shirt,,Red,M,shopify,4,0.0,TRUE
                Gift card,gift,,$10,,,0,0,FALSE
                """))
                .containsExactly(
                        "Mug | Mug | 227 g | no count",
                        "Shirt - Red / M | Shirt - Red / M | 0 g | 4",
                        "nothing_to_ship");
    }

    @Test
    void a_store_that_knows_no_weight_leaves_the_one_that_is_here() {
        var known = new ProductEdit("MUG", "Mug", 350, null).asNew();

        assertThat(ProductInFile.read(Parsed.items(WOO + "1,simple,MUG,Mug,,0,").get(0), known, false)
                        .weightGrams())
                .isEqualTo(350);
    }

    @Test
    void long_names_that_differ_at_their_end_get_different_skus() {
        List<String> skus = Stream.of("Red", "Blue")
                .map(colour -> StandInSku.forShopify("\uD83C\uDF81".repeat(60) + " - " + colour))
                .toList();

        assertThat(skus).doesNotHaveDuplicates().allSatisfy(sku -> {
            assertThat(Sku.faultIn(sku)).isEmpty();
            assertThat(StorableText.faultIn(sku)).isEmpty();
        });
    }

    @Test
    void a_stores_weight_is_never_passed_over_for_the_way_that_its_title_is_written() {
        String mug = "1,simple,MUG,Mug,,0.35,";

        assertThat(read(WOO.replace("(kg)", "\uFF08kg\uFF09") + mug)).containsExactly("MUG | Mug | 350 g | no count");
        assertThat(Parsed.problem(WOO.replace("(kg)", "(stone)") + mug).reason())
                .contains("unit of the column Weight (stone)");
    }

    @Test
    void a_row_of_totals_in_a_stores_export_is_no_product() {
        assertThat(read(WOO + "Total,,,Total,15,,")).containsExactly("invalid");
        assertThat(read("Handle,Title,Variant SKU,Variant Grams\n,Total,,420")).containsExactly("invalid");
    }

    @Test
    void a_whole_number_is_not_ambiguous() {
        assertThat(read(Parsed.sample("stock-thousands.csv")))
                .containsExactly("NAIL | Nail | 2 g | 4500", "ANVIL | Anvil | 12000 g | 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Weight (kg)  | 0.35    | 350
            weight_lb    | 1.125   | 510
            Weight (oz)  | 12      | 340
            weight_grams | 0.35 kg | 350
            weight_kg    | 350g    | 350
            weight_kg    | 0.0001  | 1
            """)
    void a_weight_may_have_any_unit(String column, String cell, int grams) {
        assertThat(read("sku,name," + column + "\nMUG,Mug," + cell))
                .containsExactly("MUG | Mug | " + grams + " g | no count");
    }

    @Test
    void a_barcode_that_became_an_amount_is_not_stored() {
        for (String barcode :
                List.of("4006381333931.0", "4,006,381,333,931", "4.006.381.333.931", "4 006 381 333 931")) {
            assertThat(read("sku,name,grams,barcode\nMUG,Mug,1,\"" + barcode + "\""))
                    .containsExactly("spreadsheet_damage");
        }
    }

    @Test
    void a_shopify_export_that_lacks_a_column_is_told_which() {
        assertThat(Parsed.problem(Parsed.sample("products-shopify.csv").replace(",Title,", ",Titel,"))
                        .reason())
                .contains("Shopify's product export", "lacks the column Title");
    }

    private static List<String> read(String file) {
        return Parsed.items(file).stream()
                .map(item -> {
                    try {
                        item.requireSound();
                        ProductEdit product = ProductInFile.read(item, null, false);
                        return "%s | %s | %d g | %s"
                                .formatted(
                                        product.sku(),
                                        product.name(),
                                        product.weightGrams(),
                                        product.count() == null
                                                ? "no count"
                                                : product.count().onHand());
                    } catch (Unimportable leftOut) {
                        return leftOut.problem().code();
                    }
                })
                .toList();
    }
}
