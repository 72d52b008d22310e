package dev.waybill.orders.export;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.orders.Shop;
import dev.waybill.orders.imports.Importer;
import dev.waybill.orders.imports.layout.Parsed;
import dev.waybill.orders.intake.OrderRequest;
import dev.waybill.orders.order.Particulars;
import dev.waybill.testkit.TestKeys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class WorkbookExportTest {

    private static final List<String> AWKWARD =
            List.of("March 5", "(5)", "3 PM", "TRUE", "5%", "=1+1", "007", "<b>&</b> 山田");

    private final Shop shop = Shop.shared();
    private final Importer importer = new Importer(shop);
    private final String ref = Shop.unique("book");
    private final String mug = shop.product(100);

    @Test
    void text_is_text_and_amounts_are_numbers() throws IOException {
        AWKWARD.forEach(name -> shop.placed(
                anOrder().line(mug, 2, "12.50").with("/reference", ref + name).with("/customer/name", name)));

        List<Row> rows = open(export("xlsx")).getFirstSheet().read();

        assertThat(rows.stream().skip(1).map(row -> cell(row, "name").asString()))
                .containsExactlyElementsOf(AWKWARD);
        assertThat(Stream.of("postcode", "quantity", "unit_price", "express")
                        .map(column -> cell(rows.get(1), column).getValue()))
                .containsExactly("04101", new BigDecimal("2"), new BigDecimal("12.50"), false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "csv"})
    void all_that_an_order_was_placed_with_survives_an_export(String format) {
        String placed = Shop.unique("placed");
        shop.placed(anOrder()
                .line(mug, 3, "3.33")
                .with("/lines/0/total", "10.00")
                .with("/reference", ref)
                .with("/customer/name", "'007")
                .with("/customer/phone", "+12025550123")
                .with("/shipTo/company", "_x0041_ Ltd")
                .with("/shipTo/phone", "+12025550124")
                .with("/shippingMethod", "3 PM")
                .with("/note", "=Ring twice,\nthen knock. " + "x".repeat(1000))
                .with("/instructions", "(5)")
                .with("/collect", true)
                .with("/collectExtra", "-0.80")
                .with("/metadata", Map.of("from", placed))
                .with("/shipAfter", "2100-01-01T00:00:00Z"));
        byte[] file = export(format);

        assertThat(importer.run(file).counts()).isEqualTo("1 duplicate");
        OrderRequest read = Parsed.orders(file).get(0);
        JsonNode order = importer.order(ref);
        assertThat(read.particulars())
                .isEqualTo(new Particulars(
                        "3 PM", order.get("note").asString(), "(5)", true, Map.of("from", placed), "-0.80"));
        assertThat(read.shipTo())
                .extracting(Address::company, Address::phone)
                .containsExactly("_x0041_ Ltd", "+12025550124");
        assertThat(read.lines()).containsExactly(new OrderRequest.Line(mug, 3, "3.33", "10.00"));
    }

    @Test
    void an_order_that_does_not_fit_in_a_sheet_begins_the_next() throws IOException {
        var bytes = new ByteArrayOutputStream();
        var export = new WorkbookExport(bytes, 500);
        for (String reference : List.of("a", "b", "c")) {
            export.add(Collections.nCopies(210, List.of(reference, 1)));
        }
        export.finish();

        List<Sheet> sheets = open(bytes.toByteArray()).getSheets().toList();
        assertThat(sheets).extracting(Sheet::getName).containsExactly("Orders", "Orders 2");
        assertThat(sheets.get(0).read()).hasSize(421);
        assertThat(sheets.get(1).read()).hasSize(211);
    }

    private byte[] export(String format) {
        return shop.api()
                .withKey(TestKeys.VIEWER)
                .get("/exports/orders." + format + "?q=" + ref)
                .expect(200)
                .bytes();
    }

    private static ReadableWorkbook open(byte[] file) throws IOException {
        return new ReadableWorkbook(new ByteArrayInputStream(file));
    }

    private static Cell cell(Row row, String column) {
        return row.getCell(OrderColumns.header().indexOf(column));
    }
}
