package dev.waybill.orders.imports.layout;

import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.imports.catalogue.ProductInFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtsTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Order,Name,Address,Town,SKU,Units",
                "Bestellung;Name;Anschrift;SKU;Menge",
                "Order #,SKU,Product name",
                "Order No.,Name,SKU,Grams",
                "Customer,Delivery address,SKU,Stock",
                "SKU,Name,Counted"
            })
    void a_file_that_may_not_be_of_products_is_not_read_as_one(String header) {
        ImportProblem problem = Parsed.problem(header + "\n1,2,3\n");

        assertThat(problem.code()).isEqualTo("unknown_header");
        assertThat(problem.reason()).contains("reference, name, street1", "on_hand");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sku,name",
                "SKU,Name,Price,Barcode,",
                "sku,on_hand,Bin,On order,Reorder level",
                "sku,name,weight_grams,Supplier email"
            })
    void a_list_of_products_may_have_other_columns(String header) {
        assertThat(Parsed.items(header + "\nMUG,1\n").get(0).header().layout()).isEqualTo(Layout.PRODUCTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            status                | REFUNDED           | SKIPPED  | closed
            Order Status          | Cancel-pending     | SKIPPED  | closed
            status                | On hold            | SKIPPED  | not_open
            status,payment_status | new,unpaid         | SKIPPED  | not_paid
            status,Shipping Status| paid,Shipped       | SKIPPED  | closed
            status                | pending            | REJECTED | invalid
            status                | partially_refunded | REJECTED | invalid
            status                | storniert          | REJECTED | invalid
            status,order_status   | new,cancelled      | FAILED   | unread_status
            Cancelled?            | yes                | FAILED   | unread_status
            Shipped at            | 2030-01-01         | FAILED   | unread_status
            Bestellstatus         | storniert          | FAILED   | unread_status
            """)
    void an_order_that_may_be_over_is_not_placed(
            String columns, String cells, ImportProblem.Kind outcome, String code) {
        assertThat(Parsed.problem(with(columns, cells)))
                .extracting(ImportProblem::outcome, ImportProblem::code)
                .containsExactly(outcome, code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "accepted", " Processing ", "Ready to ship", "PAID"})
    void an_open_order_is_placed(String status) {
        assertThat(Parsed.orders(with("Amount paid,status", "12.50," + status))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,132", "Grand total:,132", "-----,"})
    void a_row_of_totals_becomes_no_product(String row) {
        Item item = Parsed.items("sku,on_hand\n" + row).get(0);

        assertThatThrownBy(() -> ProductInFile.read(item, null, true)).hasMessageContaining("a total or a note");
    }

    @Test
    void a_status_in_a_column_named_state_is_no_region() {
        String file = HEADER.replace("region", "State") + row("1", "MUG", 1).replace(",ME,", ",Canceled,");

        assertThat(Parsed.problem(file).reason()).startsWith("State is read as the region");
    }

    @Test
    void a_line_without_reference_or_address_at_the_top_stops_the_order_below_it() {
        assertThat(Parsed.items(HEADER + ",,,,,,,,,,,TEA,1,8.00\n" + row("1", "MUG", 1) + row("2", "MUG", 1)))
                .extracting(item -> item.rows().size())
                .containsExactly(2, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-,,,,\u00a0,,,,,,,TEA,1,8.00,", "#N/A,,,,,,,,,,,TEA,1,8.00,", ",,,,,,,,,,,,1,8.00,Tea"})
    void any_line_without_reference_or_address_stops_the_order_above_it(String line) {
        assertThat(Parsed.problem(with("product_name", "Mug") + line))
                .extracting(ImportProblem::row, ImportProblem::reference)
                .containsExactly(3, "1");
    }

    private static String with(String columns, String cells) {
        return HEADER.replace("\n", "," + columns + "\n") + row("1", "MUG", 1).replace("\n", "," + cells + "\n");
    }
}
