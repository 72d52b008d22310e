package dev.waybill.orders.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer.Result;
import dev.waybill.testkit.SampleData;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SampleFilesTest {

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);

    @Test
    void a_shopify_export_gives_its_paid_and_unfulfilled_orders() throws IOException {
        byte[] file = Files.readAllBytes(SampleData.folder("shopify").resolve("orders_export.csv"));

        Result result = importer.run("?createProducts=true", file);

        assertThat(result.counts()).isEqualTo("2 created, 4 skipped, 1 rejected");
        assertThat(result.places())
                .containsExactly(
                        "6 Fulfillment Status fulfilled",
                        "7 Financial Status not_paid",
                        "8 Cancelled at cancelled",
                        "9 Lineitem requires shipping nothing_to_ship",
                        "10 Shipping Zip spreadsheet_damage");
        assertThat(shop.api()
                        .get("/imports/" + result.summary().text("/id") + "/problems?outcome=rejected")
                        .items())
                .extracting(problem -> problem.get("reference").asString())
                .containsExactly("#2007");
        JsonNode dollars = importer.order("#2001");
        assertThat(dollars.get("lines").findValuesAsString("sku")).containsExactly("MUG", "TEA/250");
        assertThat(dollars.get("total").asString()).isEqualTo("33.00");
        assertThat(dollars.at("/shipTo/postcode").asString()).isEqualTo("04101");
        assertThat(importer.order("#2002").get("total").asString()).isEqualTo("5400");
        assertThat(importer.run(file).counts()).isEqualTo("2 duplicate, 4 skipped, 1 rejected");
    }

    @Test
    void a_real_day_of_a_shop_adds_up() throws IOException {
        String day = Shop.unique("day");
        var file = new StringBuilder(
                "reference,name,street1,city,postcode,country,sku,product_name,quantity,unit_price\n");
        try (Reader source =
                Files.newBufferedReader(SampleData.folder("retail").resolve("online-retail-2010-12-01.csv"))) {
            for (CSVRecord line : CSVFormat.RFC4180.builder().setHeader().get().parse(source)) {
                CSVFormat.RFC4180.printRecord(
                        file,
                        day + "/" + line.get("InvoiceNo"),
                        "A Customer",
                        "1 High St",
                        "Town",
                        "12345",
                        line.get("Country"),
                        "UCI-" + line.get("StockCode"),
                        line.get("Description"),
                        line.get("Quantity"),
                        line.get("UnitPrice"));
            }
        }

        Result result = importer.run("?createProducts=true&currency=GBP", file.toString());

        assertThat(result.counts()).isEqualTo("136 created, 7 rejected");
        assertThat(result.places()).allMatch(place -> place.endsWith("quantity invalid"));
        List<JsonNode> orders = shop.api().getAll("/orders?q=" + day);
        assertThat(orders.stream().mapToInt(order -> order.get("lines").size()).sum())
                .isEqualTo(3081);
        assertThat(orders.stream()
                        .map(order -> new BigDecimal(order.get("total").asString()))
                        .reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualTo("58960.79");
        assertThat(importer.run(shop.api()
                                .get("/exports/orders.csv?q=" + day)
                                .expect(200)
                                .bytes())
                        .counts())
                .isEqualTo("136 duplicate");
    }
}
