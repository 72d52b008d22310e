package dev.waybill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The packing room's pages. A packer here never touches the mouse. */
class PackersTest extends AtTheDashboard {

    private static final String BARCODE = "4006381333931";

    private Range mugs;
    private Range cards;

    @BeforeEach
    void stockTheShelves() {
        mugs = site.newRange();
        cards = site.newRange();
        site.orders()
                .put("/products/" + mugs.sku(), Map.of("name", "Mug", "weightGrams", 350, "barcode", BARCODE))
                .expect(200);
        site.orders()
                .put("/products/" + cards.sku(), Map.of("name", "Card " + Inspection.MARKUP, "weightGrams", 5))
                .expect(200);
    }

    @AfterEach
    void putTheSetupBack() {
        site.delivery().delete("/shipping-methods/Weighed");
        site.delivery().delete("/boxes/Carton");
    }

    @Test
    void a_batch_is_taken_checked_weighed_printed_and_called_back_by_keystrokes_alone() throws Exception {
        site.delivery().put("/boxes/Carton", Map.of("lengthCm", 10, "widthCm", 10, "heightCm", 5, "grams", 90));
        site.delivery().put("/shipping-methods/Weighed", Map.of("carrier", "easypost", "buy", "at_packing"));
        // Other tests' express parcels would come first.
        site.delivery().getAll("/shipments?status=labelled&printed=false").stream()
                .filter(other -> other.get("express").asBoolean())
                .forEach(other -> site.delivery().post("/labels", Map.of("ids", List.of(other.get("id")))));
        Map<String, Object> draft = draft(line(mugs, 2), line(cards, 40));
        draft.putAll(Map.of("express", true, "shippingMethod", "Weighed", "note", "Fragile " + Inspection.MARKUP));
        String weighed = placeTo("1 Main St", draft);
        String shipment = awaitField(weighed, "/shipment/id");
        String labelled = placeTo("2 Main St", draft(line(mugs, 1)));
        String bought = awaitField(labelled, "/shipment/trackingCode");

        try (Operator pat = newPerson("bea", "packer")) {
            var inspection = new Inspection(pat, "bench");
            expect(pat.field("Scan")).isFocused();
            inspection.look("idle");

            assertThat(printed(pat, "N 1")).contains("/papers");
            pat.sees("is yours, with 1 parcel.");
            inspection.look("batch");
            type(pat, slipOf(shipment), BARCODE, "5000000000005");
            pat.sees("5000000000005 does not belong in this parcel.");
            inspection.look("wrong-item");
            type(pat, "y", "620");
            pat.sees("still lacks 1 × " + mugs.sku());
            inspection.look("check");

            pat.page().reload();
            pat.sees("1 of 2");
            type(pat, BARCODE, "40*+2", BARCODE);
            pat.sees("Too many: the parcel takes 2 × Mug");
            type(pat, "y", "b 1");
            pat.sees("In the box Carton.");
            inspection.look("weigh");
            type(pat, "q 0.99 kg");
            pat.sees("The rates for 990 g.");
            inspection.look("rates");
            assertThat(printed(pat, "u 2")).contains(awaitField(weighed, "/shipment/trackingCode"));
            pat.sees("990 g in Carton");
            assertThat(site.delivery().get("/shipments/" + shipment).text("/service"))
                    .isEqualTo("Priority");
            inspection.look("done");
            Site.eventually()
                    .until(() -> site.orders().get("/products/" + cards.sku()).number("/packed") == 40);

            type(pat, bought, "+");
            pat.sees("Close the box");
            assertThat(printed(pat, "k")).contains(bought);
            assertThat(printed(pat, "l 2")).contains("/labels?from=2");

            site.orders().post("/orders/" + labelled + "/cancel").expect(202);
            expect(pat.page().locator("#call-backs")).containsText("Take label " + bought + " off");
            type(pat, bought);
            pat.sees("Put the items back");
            inspection.look("called-back");
            type(pat, "y");
            pat.sees("is pulled.");
            expect(pat.page().locator("#call-backs")).not().containsText(bought);
            inspection.visit("batches", "/bench/batches", "Batch");
            inspection.assertFlawless();
        }
    }

    @Test
    void a_selection_says_what_it_left_out_and_who_has_it_and_is_printed_again() throws Exception {
        var inspection = new Inspection(ada, "labels");
        List<String> orders = Stream.generate(() ->
                        placeTo("1 Main St", draft(line(mugs, 2), line(cards, 3), line(site.newRange(), 4))))
                .limit(4)
                .toList();
        orders.forEach(order -> awaitField(order, "/shipment/trackingCode"));
        ada.open("/labels");
        expect(ada.part("tr", name(1)).locator("p")).containsText(new String[] {"2 × Mug", "3 × Card", "4 × Mug"});
        IntStream.rangeClosed(1, 4).forEach(n -> ada.field("Select " + name(n)).check());
        site.orders().post("/orders/" + orders.get(0) + "/cancel").expect(202);
        Site.eventually()
                .until(() -> site.orders()
                        .get("/orders/" + orders.get(0))
                        .text("/status")
                        .equals("cancelled"));
        site.delivery()
                .post("/labels", Map.of("ids", List.of(awaitField(orders.get(1), "/shipment/id"))))
                .expect(200);

        ada.page().waitForDownload(() -> ada.press("Print 4 selected"));

        ada.isTold("The file has 2 labels");
        ada.isTold(name(1) + " was cancelled");
        ada.isTold(name(2) + " was printed by admin");
        inspection.look("left-out");
        inspection.visit("runs", "/labels/runs", "Earlier prints");
        ada.main().locator("a.key").first().click();
        Path again = ada.page()
                .waitForDownload(() -> ada.follow("Print from no. 2 on"))
                .path();
        assertThat(Files.readString(again, StandardCharsets.ISO_8859_1)).startsWith("%PDF");
        inspection.look("run");
        inspection.assertFlawless();
    }

    @Test
    void a_label_that_is_printed_from_its_order_or_its_row_is_no_longer_ready_to_print() {
        List<String> orders = mugs.place(2);
        orders.forEach(order -> awaitField(order, "/shipment/trackingCode"));

        ada.open("/orders/" + orders.get(0));
        ada.page().waitForDownload(() -> ada.press("Print the label"));
        expect(ada.button("Print the label again")).isVisible();
        ada.open("/labels");
        expect(ada.part("tr", name(1))).hasCount(0);
        ada.page()
                .waitForDownload(() ->
                        Operator.buttonIn(ada.part("tr", name(2)), "Label").click());

        expect(ada.part("tr", name(2))).hasCount(0);
        ada.follow("Printed");
        expect(ada.part("tr", mugs.sku() + "-")).hasCount(2);
    }

    @Test
    void the_scan_page_warns_of_a_second_scan_keeps_its_mode_and_takes_a_code_in_any_field() {
        String order = mugs.place(1).get(0);
        String code = awaitField(order, "/shipment/trackingCode");
        ada.open("/scan");

        type(ada, code);
        expect(ada.main().locator("#scans .good")).hasCount(1);
        type(ada, code);
        expect(ada.main().locator("#scans .warn")).containsText("packed twice");

        ada.field("Delivered").check();
        ada.follow(name(1));
        ada.page().goBack();
        expect(ada.field("Delivered")).isChecked();

        ada.main().locator("summary").click();
        ada.field("Signed by").fill("Ada Example");
        type(ada, code);
        expect(ada.main().locator("#scans li").first()).containsText("Delivered");
        assertThat(mugs.shipments().get(0).get("scans").findValuesAsString("signedBy"))
                .contains("Ada Example");
    }

    private static void type(Operator person, String... lines) {
        person.page().keyboard().type(String.join("\n", lines) + "\n");
    }

    /** Types a line, and returns where the PDF came from that the page then hands to the printer. */
    private static String printed(Operator packer, String line) throws IOException {
        Page page = packer.page();
        List<String> asked = new ArrayList<>();
        Path file = page.waitForDownload(() -> asked.add(
                        page.waitForRequest(request -> request.url().contains("save=pdf"), () -> type(packer, line))
                                .url()))
                .path();
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).startsWith("%PDF");
        return asked.get(0);
    }

    /** Stands in for reading the slip's barcode, which the delivery service's own tests do. */
    private static String slipOf(String shipment) throws SQLException {
        try (Connection database = site.installation().connect(Part.DELIVERY_SERVICE);
                PreparedStatement query =
                        database.prepareStatement("select code from slips where shipment_id = ?::uuid")) {
            query.setString(1, shipment);
            try (ResultSet slip = query.executeQuery()) {
                assertThat(slip.next()).as("Its slip was printed").isTrue();
                return slip.getString(1);
            }
        }
    }

    private Map<String, Object> draft(Object... lines) {
        Map<String, Object> draft = mugs.draft();
        draft.put("lines", List.of(lines));
        return draft;
    }

    private String name(int number) {
        return mugs.sku() + "-" + number;
    }

    private static Map<String, Object> line(Range product, int quantity) {
        return Map.of("sku", product.sku(), "quantity", quantity, "unitPrice", "2.00");
    }
}
