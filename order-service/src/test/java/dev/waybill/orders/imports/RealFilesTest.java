package dev.waybill.orders.imports;

import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer.Result;
import dev.waybill.orders.imports.layout.Parsed;
import dev.waybill.orders.imports.table.Workbooks;
import dev.waybill.servicekit.web.FileTypes;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Files as shops have them, through the API. */
class RealFilesTest {

    private final Shop shop = Shop.shared();
    private final Api api = shop.api();
    private final Importer importer = new Importer(shop);
    private final String ref = Shop.unique("real");
    private final String mug = shop.product(10_000);

    @Test
    void a_workbook_is_imported_from_the_sheet_that_is_named() {
        byte[] workbook = Workbooks.of(book -> {
            Workbooks.sheet(book, "Stock", "sku,on_hand\n" + mug + ",1");
            Workbooks.sheet(book, "Orders", Importer.orders(ref, 3, mug));
        });

        assertThat(importer.run(workbook).places()).containsExactly("1 - several_sheets");
        Result result = importer.awaitEnd(importer.upload("?sheet=orders", FileTypes.WORKBOOK, workbook)
                .expect(202)
                .text("/id"));

        assertThat(result.counts()).isEqualTo("3 created");
        assertThat(result.summary().text("/sheet")).isEqualTo("Orders");
    }

    @Test
    void a_shopify_order_finds_its_product_without_a_sku_in_the_product_export() {
        assertThat(importer.run(file("products-shopify.csv")).counts()).isEqualTo("2 created");

        Result result = importer.run(file("shopify-small-shop.csv"));

        assertThat(result.counts()).isEqualTo("1 created, 1 skipped");
        assertThat(result.reason(0)).contains("cashOnDelivery");
        JsonNode order = importer.order(ref + "3003");
        assertThat(Stream.of("/lines/0/sku", "/lines/0/weightGrams", "/shippingMethod", "/note")
                        .map(field -> order.at(field).asString()))
                .containsExactly(ref + " - Blue", "210", "Express", "Leave with the neighbour");
    }

    @Test
    void cash_on_delivery_is_taken_when_asked_for() {
        assertThat(importer.run("?createProducts=true&cashOnDelivery=true", file("shopify-small-shop.csv"))
                        .counts())
                .isEqualTo("2 created");

        assertThat(importer.order(ref + "3003").get("collect").asBoolean()).isFalse();
        assertThat(importer.order(ref + "3004").get("collect").asBoolean()).isTrue();
    }

    @Test
    void an_order_that_was_imported_without_its_note_method_and_company_is_still_the_same() {
        String rest = ",paid," + mug + ",true,pending,1,8.00,EUR,Ada,Ring 1,Bonn,53111,DE,";
        String header =
                "Name,Financial Status,Lineitem sku,Lineitem requires shipping,Lineitem fulfillment status,Lineitem quantity,Lineitem price,"
                        + "Currency,Shipping Name,Shipping Address1,Shipping City,Shipping Zip,Shipping Country,Shipping Address2";
        importer.run(header + "\n" + ref + rest + "\"Hof 2, Muster GmbH\"");

        assertThat(importer.run(header + ",Shipping Company,Notes,Shipping Method\n" + ref + rest
                                + "Hof 2,Muster GmbH,Ring twice,Express")
                        .counts())
                .isEqualTo("1 duplicate");
    }

    @Test
    void an_order_that_a_newer_export_has_as_cancelled_is_said_to_be_open_until_it_is_cancelled_here() {
        String file = file("shopify-small-shop.csv");
        importer.run("?createProducts=true", file);
        String id = importer.order(ref + "3003").get("id").asString();
        String newer = file.replace("neighbour,,", "neighbour,,2026-03-05 10:00:00 -0500");

        Result result = importer.run(newer);

        assertThat(result.places()).startsWith("2 Cancelled at still_open");
        assertThat(result.problems().get(0).get("orderId").asString()).isEqualTo(id);
        api.post("/orders/" + id + "/cancel").expect(202);
        assertThat(api.get(pathOf(result) + "/problems").text("/items/0/orderStatus"))
                .startsWith("cancel");
        assertThat(importer.run(newer).places()).startsWith("2 Cancelled at cancelled");
    }

    @Test
    void a_count_is_read_under_its_usual_names_and_a_file_that_changes_nothing_says_why() {
        assertThat(importer.run(file("stock-count-column.csv")).counts()).isEqualTo("1 updated");
        assertThat(shop.onHand(mug)).isEqualTo(17);

        Result result = importer.run("sku,weight_grams,Bestand\n" + mug + ",350,5");

        assertThat(result.summary().text("/warning")).contains("changes nothing", "Bestand");
    }

    @Test
    void columns_that_were_matched_once_are_read_in_the_next_such_file() {
        String file = file("orders-unknown-headers.csv")
                .replace("Units", "Units," + ref)
                .replace("A-", ref)
                .replace("TEA", mug);
        Reply top = api.get(pathOf(importer.run(file)) + "/first-rows").expect(200);
        assertThat(top.text("/rows/1/1")).isEqualTo("Bo Example");
        var fixed =
                Map.of("country", "US", "region", "ME", "postcode", "04101", "currency", "USD", "unit_price", "9.00");
        Map<String, Object> match =
                new HashMap<>(Map.of("layout", "orders", "header", top.at("/header"), "columns", top.at("/suggested")));
        String path = "/column-matches/" + ref;

        assertThat(api.put(path, match).expect(422).pointers())
                .containsExactly("/columns/country", "/columns/unit_price");
        match.put("fixed", fixed);
        String version = api.put(path, match).expect(200).header("ETag");
        api.put(path + "-again", match).expect(409, "header_matched");

        assertThat(importer.run(file.replace("Order,Name", "ORDER, name")).counts())
                .isEqualTo("2 created");
        assertThat(importer.order(ref + "1").get("total").asString()).isEqualTo("18.00");

        match.put(
                "header",
                Stream.concat(top.at("/header").valueStream().map(JsonNode::asString), Stream.of("More"))
                        .toList());
        api.withHeader("If-Match", version).put(path, match).expect(200);
        api.withHeader("If-Match", version).delete(path).expect(412, "changed_meanwhile");
        api.delete(path).expect(204);
        assertThat(api.get("/audit?subject=" + ref).at("/items/0/changes").findValuesAsString("from"))
                .contains("The column Name", "04101");
        assertThat(importer.run(file).summary().text("/status")).isEqualTo("failed");
    }

    @Test
    void a_dry_run_shows_names_that_the_wrong_encoding_has_garbled_wherever_they_stand() {
        String file = Importer.orders(ref, 600, mug) + row(ref, mug, 1).replace("Ada", "René");

        Result result = importer.awaitEnd(
                importer.upload("?dryRun=true", "text/csv; charset=windows-1252", file.getBytes(UTF_8))
                        .expect(202)
                        .text("/id"));

        assertThat(api.get(pathOf(result) + "/sample").at("/orders").findValuesAsString("customer"))
                .hasSize(6)
                .startsWith("Ada Example")
                .endsWith("RenÃ© Example");
    }

    @Test
    void rejected_orders_are_downloaded_whole_mended_and_sent_again() {
        Result result =
                importer.run(HEADER + row(ref + "a", mug, 1) + row(ref + "b", mug, 1) + row(ref + "a", mug, "many"));

        String rejected = api.get(pathOf(result) + "/rejected.csv").expect(200).body();

        assertThat(rejected.lines()).hasSize(3).last().asString().startsWith("\"Row 4: quantity is");
        Result mended = importer.run(rejected.replace(",many,", ",2,"));
        assertThat(mended.counts()).isEqualTo("1 created");
        assertThat(mended.summary().at("/ignoredColumns")).isEmpty();
        assertThat(importer.order(ref + "a").get("lines")).hasSize(2);
        api.get(pathOf(mended) + "/rejected.csv").expect(404);
    }

    @Test
    void what_is_kept_of_a_file_goes_with_any_erasure_and_after_a_week() {
        String file = HEADER + row(ref + "a", mug, 1) + row(ref + "b", mug, "many");
        String erased = pathOf(importer.run("?dryRun=true", file));

        api.post("/erasures", Map.of("email", ref + "@example.com")).expect(200);

        api.get(erased + "/rejected.csv").expect(404);
        assertThat(api.get(erased + "/sample").at("/orders")).isEmpty();

        Result old = importer.run("?dryRun=true", file);
        api.get(pathOf(old) + "/rejected.csv").expect(200);
        shop.db()
                .sql("update imports set finished_at = now() - interval '8 days' where id = ?::uuid")
                .param(old.summary().text("/id"))
                .update();
        shop.bean(TidyImports.class).tidy();
        api.get(pathOf(old) + "/rejected.csv").expect(404);
        assertThat(api.get(pathOf(old) + "/problems").items()).hasSize(1);
    }

    private static String pathOf(Result result) {
        return "/imports/" + result.summary().text("/id");
    }

    /** With this test's own products and references. */
    private String file(String name) {
        return Parsed.sample(name)
                .replace("MUG", mug)
                .replace("Apron", ref)
                .replace("S-APRON", ref)
                .replace("#", ref);
    }
}
