package dev.waybill.benchmarks.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waybill.benchmarks.orders.SampleOrders;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Files in Waybill's own layout, for the products of {@link SampleOrders}. Every row repeats its order's address. */
enum OrderFiles {

    /** A million rows stay under the limit of 100 MiB as long as the prefix is one letter. */
    CSV("text/csv") {
        @Override
        void write(OutputStream out, Iterator<List<?>> rows) throws IOException {
            while (rows.hasNext()) {
                out.write(rows.next().stream()
                        .map(String::valueOf)
                        .collect(joining(",", "", "\n"))
                        .getBytes(UTF_8));
            }
        }
    },

    /** With shared strings, as Excel saves it. */
    WORKBOOK("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet") {
        @Override
        void write(OutputStream out, Iterator<List<?>> rows) throws IOException {
            try (var workbook = new Workbook(out, "Waybill", null)) {
                Worksheet sheet = workbook.newWorksheet("Orders");
                for (int row = 0; rows.hasNext(); row++) {
                    List<?> cells = rows.next();
                    for (int column = 0; column < cells.size(); column++) {
                        if (cells.get(column) instanceof Number number) {
                            sheet.value(row, column, number);
                        } else {
                            sheet.value(row, column, String.valueOf(cells.get(column)));
                        }
                    }
                    sheet.flush();
                }
            }
        }
    };

    private static final String HEADER =
            "reference,name,email,phone,street1,street2,city,region,postcode,country,currency,sku,quantity,unit_price";

    final String contentType;

    OrderFiles(String contentType) {
        this.contentType = contentType;
    }

    abstract void write(OutputStream out, Iterator<List<?>> rows) throws IOException;

    void write(Path file, String prefix, int rows, int linesPerOrder) throws IOException {
        try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
            write(
                    out,
                    IntStream.range(-1, rows)
                            .<List<?>>mapToObj(row ->
                                    row < 0 ? List.of(HEADER.split(",", -1)) : row(prefix, row / linesPerOrder, row))
                            .iterator());
        }
    }

    private static List<?> row(String prefix, int order, int row) {
        return List.of(
                prefix + "-" + order,
                SampleOrders.name(order),
                prefix + order + "@example.com",
                "",
                (1 + order % 999) + " Main St",
                "",
                "Portland",
                "ME",
                "04101",
                "US",
                "USD",
                SampleOrders.sku(row),
                1 + row % 3,
                new BigDecimal("12.50"));
    }
}
