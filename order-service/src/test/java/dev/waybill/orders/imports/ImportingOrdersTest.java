package dev.waybill.orders.imports;

import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer.Result;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportingOrdersTest {

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);
    private final String ref = Shop.unique("csv");

    @Test
    void orders_are_placed_once_however_often_the_file_is_imported() {
        String mug = shop.product(10);
        String file = HEADER + row(ref + "a", mug, 2) + row(ref + "b", mug, 1) + row(ref + "a", mug, 3);

        Result first = importer.run(file);

        assertThat(first.counts()).isEqualTo("2 created");
        assertThat(first.summary().number("/rows")).isEqualTo(3);
        assertThat(importer.order(ref + "a").get("total").asString()).isEqualTo("62.50");
        assertThat(importer.run(file).counts()).isEqualTo("2 duplicate");
        assertThat(importer.run(HEADER + row(ref + "b", mug, 2)).places())
                .containsExactly("2 reference duplicate_reference");
        assertThat(shop.available(mug)).isEqualTo(4);
    }

    @Test
    void an_order_is_taken_whole_or_not_at_all_and_never_fails_its_neighbours() {
        String mug = shop.product(10);

        Result result = importer.run(HEADER
                + row(ref + "a", mug, 1)
                + row(ref + "a", "NO-SUCH", 1)
                + row(ref + "b", mug, 11)
                + row(ref + "c", mug, 1).replace("ada@", "ada.")
                + row(ref + "d", mug, 1).replace("Ada", "A\0da")
                + row(ref + "e", mug, 1).replace(",ME,", ",,")
                + row(ref + "f", mug, 1).replace("Ada Example", "")
                + row(ref + "\0", mug, 1)
                + row("", mug, 1).replace("Ada", "Bo").replace("1 Main", "2 Main")
                + row(ref + "g", mug, 1).replace("Main", "x".repeat(5000))
                + row(ref + "h", mug, 1));

        assertThat(result.counts()).isEqualTo("1 created, 9 rejected");
        assertThat(result.places())
                .containsExactly(
                        "3 sku unknown_sku",
                        "4 quantity out_of_stock",
                        "5 email invalid",
                        "6 name invalid",
                        "7 region invalid",
                        "8 name invalid",
                        "9 reference invalid",
                        "10 reference invalid",
                        "11 street1 invalid");
        assertThat(result.reason(4)).isEqualTo("region is needed in US.");
        assertThat(importer.withReference(ref + "a")).isEmpty();
        assertThat(shop.available(mug)).isEqualTo(9);
    }

    @Test
    void a_dry_run_changes_nothing_and_foretells_where_the_stock_runs_out() {
        String mug = shop.product(600);
        String file = Importer.orders(ref, 1100, mug) + row(ref + "new", ref + "-NEW", 1);

        Result dry = importer.run("?dryRun=true&createProducts=true", file);

        assertThat(dry.counts()).isEqualTo("601 created, 500 rejected");
        assertThat(shop.available(mug)).isEqualTo(600);
        assertThat(importer.withReference(ref + "-0")).isEmpty();
        shop.api().get("/products/" + ref + "-NEW").expect(404);

        Result real = importer.run("?createProducts=true", file);

        assertThat(real.counts()).isEqualTo(dry.counts());
        assertThat(real.problems()).isEqualTo(dry.problems());
    }

    @Test
    void a_dry_run_knows_that_orders_which_wait_for_stock_take_what_there_is() {
        String mug = shop.product(5);
        String file = HEADER.replace("\n", ",wait_for_stock\n")
                + row(ref + "a", mug, 8).replace("\n", ",yes\n")
                + Importer.orders(ref, 500, shop.product(500)).substring(HEADER.length())
                + row(ref + "b", mug, 1).replace("\n", ",no\n")
                + row(ref + "c", mug, 2).replace("\n", ",true\n");

        Result dry = importer.run("?dryRun=true", file);

        assertThat(dry.counts()).isEqualTo("502 created, 1 rejected");
        assertThat(shop.available(mug)).isEqualTo(5);

        Result real = importer.run(file);

        assertThat(real.counts()).isEqualTo(dry.counts());
        assertThat(real.problems()).isEqualTo(dry.problems());
        assertThat(importer.order(ref + "a").get("status").asString()).isEqualTo("backordered");
        assertThat(shop.stockOf(mug).number("/backordered")).isEqualTo(5);
    }

    @Test
    void products_are_created_only_for_orders_that_are_taken() {
        String mug = shop.product(1);

        Result result = importer.run(
                "?createProducts=true",
                HEADER
                        + row(ref + "a", ref + "-A", 1)
                        + row(ref + "a", mug, 1)
                        + row(ref + "b", ref + "-B", 1)
                        + row(ref + "b", mug, 1));

        assertThat(result.places()).containsExactly("5 quantity out_of_stock");
        assertThat(shop.stockOf(ref + "-A").at("/onHand").isNull()).isTrue();
        assertThat(shop.stockOf(mug).text("/name")).isEqualTo("Mug");
        shop.api().get("/products/" + ref + "-B").expect(404);
    }

    @Test
    void an_order_may_have_two_thousand_rows_and_no_more() {
        String mug = shop.product(10_000);

        Result result = importer.run(HEADER
                + row(ref + "a", mug, 1)
                + row(ref + "b", mug, 1).repeat(2000)
                + row(ref + "c", mug, 1).repeat(2500)
                + row(ref + "d", mug, 1));

        assertThat(result.counts()).isEqualTo("3 created, 1 rejected");
        assertThat(result.places()).containsExactly("4003 reference too_many_rows");
        assertThat(shop.available(mug)).isEqualTo(10_000 - 2002);
    }

    @Test
    void the_request_names_the_currency_that_the_file_does_not() {
        String file = HEADER.replace("currency", "remarks") + row(ref, shop.product(1), 1);

        assertThat(importer.run(file).summary().text("/error")).contains("no currency column");
        assertThat(importer.run("?currency=gbp", file).summary().at("/ignoredColumns"))
                .hasToString("[\"remarks\"]");
        assertThat(importer.order(ref).get("currency").asString()).isEqualTo("GBP");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16"})
    void the_request_names_the_encoding_and_wrong_bytes_import_nothing(String charset) {
        String mug = shop.product(10);
        byte[] file = (HEADER + row(ref + "a", mug, 1) + row(ref + "b", mug, 1).replace("Ada", "Zoë"))
                .getBytes(Charset.forName(charset));

        Result unnamed = importer.run(file);

        assertThat(unnamed.summary().text("/status")).isEqualTo("failed");
        assertThat(unnamed.summary().text("/error")).contains("not UTF-8", "charset");
        assertThat(unnamed.places())
                .containsExactly(charset.equals("UTF-16") ? "1 - wrong_encoding" : "3 name wrong_encoding");
        assertThat(shop.available(mug)).isEqualTo(10);

        importer.awaitEnd(importer.upload("", "text/csv; charset=" + charset, file)
                .expect(202)
                .text("/id"));

        assertThat(importer.order(ref + "b").at("/customer/name").asString()).isEqualTo("Zoë Example");
    }
}
