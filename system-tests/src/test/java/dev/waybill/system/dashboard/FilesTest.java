package dev.waybill.system.dashboard;

import static dev.waybill.system.dashboard.Inspection.MARKUP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest extends AtTheDashboard {

    @Test
    void unknown_columns_are_matched_and_the_rejected_rows_are_mended_and_sent_again() throws IOException {
        String sku = site.newRange().sku();
        var inspection = new Inspection(ada, "files");
        ada.open("/imports");
        choose("market.csv", """
                Order;Name;Address;Town;ZIP;Article;Units;Price;%2$s
                %1$s-1;René Müller;1 Main St;Portland;04101;%1$s;2;12,50;%2$s
                %1$s-2;%2$s;2 Main St;Portland;04101;%1$s;many;12,50;
                """.formatted(sku, '"' + MARKUP.replace("\"", "\"\"") + '"'));

        ada.press("Check with a dry run");
        ada.field("Read Article as").selectOption("SKU");
        ada.fill("Call such files", "Market " + sku);
        ada.press("Remember, and check again");
        ada.isTold("Nothing gives the country.");
        ada.fill("Country", "US", "State or region", "ME", "Currency", "USD");
        inspection.look("matching");
        ada.press("Remember, and check again");

        ada.sees("Would create1");
        ada.sees("René Müller");
        ada.sees("2 × " + sku + " at 12.50 USD");
        inspection.look("sample");
        assertThat(site.orders().getAll("/orders?reference=" + sku + "-1")).isEmpty();

        ada.press("Import");
        ada.sees("Created1");
        Path rejected = ada.page()
                .waitForDownload(() -> ada.follow("Download the rejected rows"))
                .path();
        ada.open("/imports");
        choose("mended.csv", Files.readString(rejected).replace(",many,", ",1,"));
        ada.press("Import");
        ada.sees("Created1");
        assertThat(site.orders().get("/orders?reference=" + sku + "-2").text("/items/0/customer/name"))
                .isEqualTo(MARKUP);

        inspection.visit("matches", "/imports", "Market " + sku);
        ada.press("Forget");
        ada.confirm("Forget how Market");
        ada.isTold("Forgotten.");
        inspection.assertFlawless();
    }

    @Test
    void an_order_that_a_newer_file_has_as_cancelled_can_be_cancelled_from_the_import() {
        String sku = site.newRange().sku();
        String file = """
                reference,status,name,street1,city,region,postcode,country,currency,sku,quantity,unit_price
                %1$s,%2$s,Ada Example,1 Main St,Portland,ME,04101,US,USD,%1$s,1,12.50
                """;
        for (String status : List.of("paid", "cancelled")) {
            ada.open("/imports");
            choose("orders.csv", file.formatted(sku, status));
            ada.press("Import");
            ada.isTold("The file is uploaded.");
            ada.sees("Done");
        }
        ada.sees("it is still open here");
        var inspection = new Inspection(ada, "files");
        inspection.look("still-open");

        ada.press("Cancel order");
        ada.confirm("Cancel " + sku);

        ada.sees("Here it is now Cancel");
        inspection.assertFlawless();
    }

    @Test
    void a_file_that_was_saved_again_after_its_dry_run_must_be_chosen_again(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("stock.csv"), "sku,on_hand\n" + site.newRange().sku() + ",5000\n");
        ada.open("/imports");
        ada.field("File").setInputFiles(file);
        ada.press("Check with a dry run");
        ada.sees("As it was read");

        Files.writeString(file, Files.readString(file).replace(",5000", ",60000"));
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(60)));
        ada.press("Import");

        ada.isTold("Choose the file again.");
        expect(ada.main().locator("#check")).isEmpty();
        // The browser logs the upload that it refused.
        assertThatThrownBy(ada::leave).hasMessageContaining("ERR_UPLOAD_FILE_CHANGED");
    }

    private static void choose(String name, String content) {
        ada.field("File").setInputFiles(new FilePayload(name, "text/csv", content.getBytes(UTF_8)));
    }
}
