package dev.waybill.system.ownfleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** One real day of a shop's invoices, as products and orders. The customers and addresses are invented. */
final class RetailDay {

    private static final Map<String, String> COUNTRIES = Map.of(
            "United Kingdom",
            "GB",
            "EIRE",
            "IE",
            "France",
            "FR",
            "Germany",
            "DE",
            "Netherlands",
            "NL",
            "Norway",
            "NO",
            "Australia",
            "AU");

    private final List<CSVRecord> rows;
    private final Map<String, List<CSVRecord>> invoices;

    RetailDay(Path file) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .setSkipHeaderRecord(true)
                .get();
        try (CSVParser parser = CSVParser.parse(file, UTF_8, format)) {
            rows = parser.getRecords();
        }
        invoices =
                rows.stream().collect(groupingBy(row -> row.get("InvoiceNo"), LinkedHashMap::new, Collectors.toList()));
    }

    Map<String, String> namesBySku() {
        return rows.stream()
                .collect(toMap(
                        row -> row.get("StockCode"),
                        row -> row.get("Description").isBlank() ? "Unnamed" : row.get("Description"),
                        (first, later) -> first));
    }

    /** On the invoices that have only positive quantities. */
    Map<String, Long> unitsSoldBySku() {
        return invoices.values().stream()
                .filter(lines -> lines.stream().allMatch(line -> quantityOf(line) > 0))
                .flatMap(List::stream)
                .collect(groupingBy(row -> row.get("StockCode"), Collectors.summingLong(RetailDay::quantityOf)));
    }

    List<Map<String, Object>> orders() {
        return invoices.values().stream().map(RetailDay::orderOf).toList();
    }

    private static Map<String, Object> orderOf(List<CSVRecord> lines) {
        CSVRecord first = lines.get(0);
        String name = "Customer " + first.get("CustomerID");
        return Map.of(
                "reference", "retail-" + first.get("InvoiceNo"),
                "customer", Map.of("name", name),
                "shipTo",
                        Map.of(
                                "name",
                                name,
                                "street1",
                                "1 Example Road",
                                "city",
                                "Exampleton",
                                "postcode",
                                "1000",
                                "country",
                                COUNTRIES.get(first.get("Country"))),
                "currency", "GBP",
                "lines",
                        lines.stream()
                                .map(line -> Map.of(
                                        "sku",
                                        line.get("StockCode"),
                                        "quantity",
                                        quantityOf(line),
                                        "unitPrice",
                                        line.get("UnitPrice")))
                                .toList());
    }

    private static int quantityOf(CSVRecord row) {
        return Integer.parseInt(row.get("Quantity"));
    }
}
