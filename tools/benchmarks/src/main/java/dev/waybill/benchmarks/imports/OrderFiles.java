package dev.waybill.benchmarks.imports;

import dev.waybill.benchmarks.orders.SampleOrders;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files in Waybill's own layout, for the products of {@link SampleOrders}. Every row repeats its order's address. */
final class OrderFiles {

    private OrderFiles() {}

    /** A million rows stay under the limit of 100 MiB as long as the prefix is one letter. */
    static void write(Path file, String prefix, int rows, int linesPerOrder) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(
                    "reference,name,email,phone,street1,street2,city,region,postcode,country,currency,sku,quantity,unit_price\n");
            for (int row = 0; row < rows; row++) {
                int order = row / linesPerOrder;
                out.write(prefix + "-" + order + "," + SampleOrders.name(order) + "," + prefix + order
                        + "@example.com,," + (1 + order % 999) + " Main St,,Portland,ME,04101,US,USD,"
                        + SampleOrders.sku(row) + "," + (1 + row % 3) + ",12.50\n");
            }
        }
    }
}
