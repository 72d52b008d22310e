package dev.waybill.orders.imports.matching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.contracts.imports.ImportLayout;
import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Match;
import dev.waybill.orders.imports.layout.Parsed;
import dev.waybill.orders.imports.layout.Titles;
import dev.waybill.orders.imports.table.UnknownColumns;
import dev.waybill.orders.intake.OrderRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class MatchRulesTest {

    private static final String MARKET = """
            Sold in March

            Order ID;First Name;Last Name;Ship Address1;Ship City;Ship Zip;Item Name;Quantity;Item Total;Date Shipped;Fees
            7001;Ada;Example;1 Main St;Portland;04101;Blue apron;3;10,00;;0,20
            7002;Bo;Example;2 Main St;Portland;04101;Blue apron;1;3,50;03/05/30;0,20
            """;

    private final FirstRows top = Assertions.assertThrows(UnknownColumns.class, () -> Parsed.items(MARKET))
            .firstRows();

    @Test
    void an_unknown_file_shows_its_header_and_first_rows() {
        assertThat(top.header()).startsWith("Order ID", "First Name").hasSize(11);
        assertThat(top.rows()).extracting(row -> row.get(0)).containsExactly("7001", "7002");
        assertThat(top.suggested()).containsEntry("reference", "Order ID").doesNotContainValue("Fees");
    }

    @Test
    void a_marketplaces_export_needs_only_a_match() {
        List<Item> items = Parsed.items(
                MARKET.getBytes(UTF_8),
                null,
                matched(top.suggested(), Map.of("country", "United States", "currency", "USD")));

        OrderRequest order = Parsed.order(items.get(0));
        assertThat(order.shipTo())
                .isEqualTo(new Address("Ada Example", "1 Main St", "", "Portland", null, "04101", "US"));
        assertThat(order.lines()).containsExactly(new OrderRequest.Line("Blue apron", 3, "3.33", "10.00"));
        assertThatThrownBy(() -> Parsed.order(items.get(1))).hasMessageContaining("has shipped");
    }

    @Test
    void a_file_with_a_further_column_is_asked_about_again_with_the_earlier_choices() {
        Map<String, String> columns = new HashMap<>(top.suggested());
        columns.put("note", "Fees");
        byte[] wider = MARKET.replace("Fees", "Fees;Refund").getBytes(UTF_8);

        var unknown = Assertions.assertThrows(
                UnknownColumns.class, () -> Parsed.items(wider, null, matched(columns, Map.of("country", "US"))));

        assertThat(unknown).hasMessageContaining("like that of Market, but these columns have come or gone: Refund.");
        assertThat(unknown.firstRows().suggested()).isEqualTo(columns);
    }

    @Test
    void a_match_must_be_enough_for_an_order_and_name_what_the_header_has() {
        Map<String, String> columns = new HashMap<>(top.suggested());
        columns.putAll(Map.of("city", "Town", "colour", "Fees"));

        var unusable = Assertions.assertThrows(
                MatchRules.Unusable.class, () -> matched(columns, Map.of("quantity", "1", "reference", "1")));

        assertThat(unusable.faults())
                .containsOnlyKeys(
                        "/columns/city", "/columns/colour", "/columns/country", "/fixed/quantity", "/fixed/reference");
    }

    private Map<String, Match> matched(Map<String, String> columns, Map<String, String> fixed) {
        return Map.of(
                Titles.signatureOf(top.header()),
                MatchRules.read("Market", new ColumnMatch(null, ImportLayout.ORDERS, top.header(), columns, fixed)));
    }
}
