package dev.waybill.system.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** At full size, a million rows of CSV, and a workbook of 100,000, go in and out of an order service with a heap of 384 MB. */
class LargeFileTest {

    private static final int ORDERS = Scale.of(1_200, 250_000);
    private static final int WORKBOOK_ROWS = Scale.of(1_000, 100_000);
    private static final int LINES = 4;
    private static final String LAST_PRODUCT = "A-LAST";

    private final Site site = Site.shared(
            "order service alone",
            () -> Installation.builder()
                    .transport(Transport.QUEUE_TABLE)
                    .instances(Part.DELIVERY_SERVICE, 0)
                    .jvmFlags(Part.ORDER_SERVICE, "-Xmx384m", "-XX:+ExitOnOutOfMemoryError"));
    private final Api api = site.orders();

    @Test
    @Timeout(900)
    void a_large_file_survives_a_kill_and_comes_out_again(@TempDir Path folder) throws Exception {
        for (String sku : List.of("MUG", "TEA", LAST_PRODUCT)) {
            api.put("/products/" + sku, Map.of("name", sku, "weightGrams", 1, "onHand", 1_000_000))
                    .expect(200);
        }
        Path file = writeOrdersWithTheirRowsFarApart(folder.resolve("orders.csv"));
        String progress;

        // While the last order's product is locked, the import cannot end before the kill.
        try (Connection database = site.installation().connect(Part.ORDER_SERVICE);
                Statement lock = database.createStatement()) {
            database.setAutoCommit(false);
            lock.execute("select from stock where sku = '" + LAST_PRODUCT + "' for update");
            Reply started = api.withHeader("Content-Type", "text/csv").post("/imports", BodyPublishers.ofFile(file));
            progress = "/imports/" + started.expect(202).text("/id");
            if (Scale.isFull()) {
                killOnceCounted(progress, "/rows");
            }
            killOnceCounted(progress, "/created");
        }
        Site.eventually()
                .atMost(Duration.ofMinutes(Scale.of(2, 10)))
                .until(() -> !api.get(progress).text("/status").equals("running"));

        Reply ended = api.get(progress);
        assertThat(ended.text("/status")).as(ended::toString).isEqualTo("done");
        assertThat(Stream.of("/rows", "/created", "/duplicate", "/rejected").map(ended::number))
                .containsExactly((long) LINES * ORDERS, (long) ORDERS, 0L, 0L);
        assertThat(api.get("/products/MUG").number("/reserved")).isEqualTo(ORDERS);
        assertExportHasEachOrderWhole();
    }

    @Test
    @Timeout(900)
    void a_large_workbook_whose_texts_all_differ_goes_in_and_comes_out_again(@TempDir Path folder) throws Exception {
        api.put("/products/BOOK", Map.of("name", "Book", "weightGrams", 1, "onHand", 1_000_000))
                .expect(200);
        Instant began = Instant.now();

        Reply first = importToItsEnd(writeWorkbook(folder.resolve("orders.xlsx")));
        Path exported = HttpClient.newHttpClient()
                .send(export("orders.xlsx?from=" + began), BodyHandlers.ofFile(folder.resolve("export.xlsx")))
                .body();
        Reply again = importToItsEnd(exported);

        assertThat(first.number("/created")).as(first::toString).isEqualTo(WORKBOOK_ROWS);
        assertThat(Stream.of("/rows", "/duplicate").map(again::number))
                .as(again::toString)
                .containsOnly((long) WORKBOOK_ROWS);
    }

    private Reply importToItsEnd(Path workbook) throws IOException {
        String progress = "/imports/"
                + api.withHeader("Content-Type", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
                        .post("/imports", BodyPublishers.ofFile(workbook))
                        .expect(202)
                        .text("/id");
        return Site.eventually()
                .atMost(Duration.ofMinutes(Scale.of(2, 6)))
                .until(() -> api.get(progress), reply -> !reply.text("/status").equals("running"));
    }

    /** With shared strings, as Excel saves it. */
    private static Path writeWorkbook(Path file) throws IOException {
        List<String> header = List.of(
                "reference,name,email,street1,street2,city,region,postcode,country,currency,sku,quantity,unit_price"
                        .split(",", -1));
        try (OutputStream out = Files.newOutputStream(file);
                var workbook = new Workbook(out, "Test", null)) {
            Worksheet sheet = workbook.newWorksheet("Orders");
            for (int row = 0; row <= WORKBOOK_ROWS; row++) {
                List<String> cells = row == 0
                        ? header
                        : List.of(
                                "w" + row,
                                "Zo\u00eb \u5c71\u7530 " + row,
                                "customer" + row + "@example.com",
                                row + " Main St",
                                "Flat " + row,
                                "Portland",
                                "ME",
                                "04101",
                                "US",
                                "USD",
                                "BOOK",
                                "1",
                                "12.50");
                for (int column = 0; column < cells.size(); column++) {
                    sheet.value(row, column, cells.get(column));
                }
                sheet.flush();
            }
        }
        return file;
    }

    private HttpRequest export(String file) {
        return HttpRequest.newBuilder(
                        URI.create(site.installation().url(Part.ORDER_SERVICE) + "/api/v1/exports/" + file))
                .header("Authorization", "Bearer " + site.installation().key("viewer"))
                .build();
    }

    private void killOnceCounted(String progress, String count) {
        Site.eventually().until(() -> api.get(progress).number(count) > 0);
        site.part(Part.ORDER_SERVICE).kill();
        site.heal();
    }

    private static Path writeOrdersWithTheirRowsFarApart(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("reference,name,street1,city,region,postcode,country,currency,sku,quantity,unit_price\n");
            for (int row = 0; row < LINES * ORDERS; row++) {
                String later = row == LINES * ORDERS - 1 ? LAST_PRODUCT : "TEA";
                out.write("r" + row % ORDERS + ",Ada Example,1 Main St,Portland,ME,04101,US,USD,"
                        + (row < ORDERS ? "MUG" : later) + ",1,12.50\n");
            }
        }
        return file;
    }

    private void assertExportHasEachOrderWhole() throws IOException, InterruptedException {
        int[] linesOf = new int[ORDERS];
        try (Stream<String> rows = HttpClient.newHttpClient()
                .send(export("orders.csv"), BodyHandlers.ofLines())
                .body()) {
            rows.skip(1)
                    .filter(row -> row.startsWith("r"))
                    .forEach(row -> linesOf[Integer.parseInt(row.substring(1, row.indexOf(',')))]++);
        }
        assertThat(IntStream.of(linesOf).distinct()).containsExactly(LINES);
    }
}
