package dev.waybill.orders.imports;

import static dev.waybill.orders.OrderDraft.anOrder;
import static dev.waybill.orders.Shop.eventually;
import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer.Result;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** An import that is unsure what a file is, or whether an order should ship, changes nothing and says why. */
class UnsureImportsTest {

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);
    private final String ref = Shop.unique("unsure");
    private final String mug = shop.product(10);
    private final String tea = shop.product(10);

    @Test
    void orders_under_unknown_headers_rename_no_product() throws IOException {
        Result result = importer.run("?createProducts=true", file("orders-unknown-headers.csv"));

        assertThat(result.places()).containsExactly("1 Order unknown_header");
        assertThat(result.summary().text("/error"))
                .contains("reference, name, street1, city, country, sku, quantity, unit_price", "Nothing was imported");
        assertThat(shop.stockOf(mug).text("/name")).isEqualTo("Mug");
    }

    @Test
    void an_order_is_not_placed_without_its_line_that_lacks_the_reference() throws IOException {
        Result result = importer.run(file("orders-blank-reference.csv"));

        assertThat(result.places()).containsExactly("2 reference may_be_incomplete", "3 reference invalid");
        assertThat(result.reason(0)).contains("row 3");
        assertThat(shop.available(mug) + shop.available(tea)).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\u00a0", "\"\"\"\"", "-", "#REF!", "1.2E+15"})
    void a_line_that_names_no_order_stops_those_of_its_customer_wherever_they_stand_and_no_other(String noReference) {
        Result result = importer.run(HEADER
                + row(ref + "above", mug, 1)
                + row(ref + "other", mug, 1).replace("Ada", "Bo").replace("1 Main", "2 Main")
                + row(noReference, tea, 1).replace("1 Main St", "1 MAIN ST.")
                + row(ref + "below", mug, 1).replace("Ada", "A."));

        assertThat(result.counts()).isEqualTo("1 created, 3 rejected");
        assertThat(importer.withReference(ref + "other")).hasSize(1);
    }

    @Test
    void no_order_ships_whose_status_is_closed_held_or_unknown() throws IOException {
        Result result = importer.run(file("orders-closed-statuses.csv"));

        assertThat(result.counts()).isEqualTo("4 skipped, 1 rejected");
        assertThat(result.places())
                .containsExactly(
                        "2 status closed",
                        "3 status closed",
                        "4 status closed",
                        "5 status not_open",
                        "6 status invalid");
        assertThat(result.reason(4)).contains("ask the boss");
        assertThat(shop.available(mug)).isEqualTo(10);
    }

    @Test
    void a_held_order_with_the_end_of_its_hold_is_held_here_too() {
        String hold = ",on_hold," + Instant.now().plusSeconds(3600) + "\n";

        importer.run(
                HEADER.replace("\n", ",status,hold_until\n") + row(ref, mug, 1).replace("\n", hold));

        assertThat(importer.order(ref).get("status").asString()).isEqualTo("on_hold");
    }

    @Test
    void a_shopify_order_that_was_edited_or_may_be_a_fraud_ships_once_a_person_has_looked() throws IOException {
        String file = file("shopify-edited.csv");

        assertThat(importer.run(file).places())
                .containsExactly("2 Outstanding Balance may_be_edited", "4 Risk Level fraud_risk");
        assertThat(shop.available(mug) + shop.available(tea)).isEqualTo(20);
        assertThat(importer.run(file.replace("-8.00", "0").replace("High", "Low"))
                        .counts())
                .isEqualTo("2 created");
    }

    @Test
    void an_order_that_loses_the_last_unit_while_its_product_is_created_leaves_nothing() throws SQLException {
        String fresh = ref + "-NEW";
        String id;
        try (Connection rival = shop.bean(DataSource.class).getConnection()) {
            // An insert that is not committed stops the import just where it creates the product.
            rival.setAutoCommit(false);
            var db = JdbcClient.create(new SingleConnectionDataSource(rival, true));
            int pid = db.sql("insert into stock (sku) values (?) returning pg_backend_pid()")
                    .param(fresh)
                    .query(Integer.class)
                    .single();
            id = importer.start(
                    "?createProducts=true",
                    HEADER + row(ref + "a", fresh, 1) + row(ref + "a", mug, 1) + row(ref + "b", ref + "-KEPT", 1));
            eventually(() -> assertThat(waitingFor(pid)).isPositive());
            shop.placed(anOrder().line(mug, 10));
            rival.rollback();
        }

        Result result = importer.awaitEnd(id);

        assertThat(result.counts()).isEqualTo("1 created, 1 rejected");
        assertThat(result.places()).containsExactly("3 quantity out_of_stock");
        shop.api().get("/products/" + fresh).expect(404);
        shop.api().get("/products/" + ref + "-KEPT").expect(200);
    }

    private long waitingFor(int pid) {
        return shop.db()
                .sql("select count(*) from pg_stat_activity where ? = any (pg_blocking_pids(pid))")
                .param(pid)
                .query(Long.class)
                .single();
    }

    /** With this test's own products. */
    private String file(String name) throws IOException {
        return new ClassPathResource("cases/" + name)
                .getContentAsString(UTF_8)
                .replace("MUG", mug)
                .replace("TEA", tea);
    }
}
