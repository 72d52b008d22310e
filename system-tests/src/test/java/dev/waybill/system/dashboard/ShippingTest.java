package dev.waybill.system.dashboard;

import static dev.waybill.system.dashboard.Inspection.MARKUP;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.system.Range;
import dev.waybill.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No method here is the default, so that the other tests' orders still get their labels on arrival. */
class ShippingTest extends AtTheDashboard {

    private Inspection inspection;

    @BeforeEach
    void inspect() {
        inspection = new Inspection(ada, "shipping");
    }

    @AfterEach
    void everyPageWasFlawless() {
        inspection.assertFlawless();
    }

    @Test
    void a_shop_sets_up_the_post_and_weighs_a_parcel_for_it() throws IOException {
        ada.open("/shipping");
        ada.follow("Add a box");
        ada.fill("Name", "Small " + MARKUP, "Length", "20", "Width", "15", "Height", "7.5", "Weight", "90");
        inspection.look("box");
        ada.press("Save the box");
        ada.isTold("is saved.");
        ada.follow("Add a method");
        ada.field("Carried by").selectOption("easypost");
        ada.field("The label is made").selectOption("at_packing");
        ada.field("Usual box").selectOption("Small " + MARKUP);
        ada.fill("Name", "Post", "Highest price", "1.00", "Other names", "Mail\n" + MARKUP);
        inspection.look("method");
        ada.press("Save the method");
        ada.isTold("Post is saved.");
        inspection.look("settings");

        Map<String, Object> draft = draftBy("mail");
        draft.put("note", "Wrap it " + MARKUP);
        String order = placeTo("1 Main St", draft);
        ada.open("/packing");
        ada.sees("Wrap it " + MARKUP);
        inspection.look("to-pack");
        ada.follow((String) draft.get("reference"));
        ada.fill("Weight", "540");
        ada.page().keyboard().press("Enter");
        ada.sees("The postage is over the highest price.");
        inspection.look("too-expensive");
        ada.part("button", "Agree to").click();
        ada.sees("The label is ready.");
        String first = awaitField(order, "/shipment/trackingCode");

        ada.fill("Weight", "900");
        ada.press("See the rates");
        ada.part("label", "Express").click();
        inspection.look("rates");
        ada.press("Replace the label");
        expect(ada.main().locator("#outcome")).containsText("Express");
        expect(ada.main()).not().containsText(first);
        inspection.look("labelled");
        assertThat(download(() -> ada.press("Print the label"))).startsWith("%PDF");
        assertThat(download(() -> ada.press("ZPL"))).contains("^XA");

        ada.open("/manifests");
        ada.press("Make the day's manifest");
        ada.confirm("Put every packed");
        ada.isTold("went on");
        assertThat(download(() -> ada.follow("Download"))).startsWith("%PDF");
        inspection.look("manifests");
        inspection.visit("spend", "/spend", "still open");
        expect(ada.main().locator(".chart .u-legend")).containsText("Post");
        inspection.visit("order", "/orders/" + order, "Pack again");
        inspection.visit("labels", "/labels?printed=true", "ZPL");
        inspection.visit("address", "/shipping/address", "Name of the shop");
        inspection.visit("account", "/shipping/account", "New API key");
    }

    @Test
    void each_new_cause_of_attention_is_mended_where_it_is_listed() {
        site.delivery().put("/shipping-methods/Van", Map.of("carrier", "own_fleet"));
        Range range = site.newRange();
        Range weightless = site.newRange();
        site.orders()
                .put("/products/" + weightless.sku(), Map.of("name", "Card", "weightGrams", 0))
                .expect(200);
        Map<String, Object> abroad = range.draft();
        abroad.put(
                "shipTo",
                Map.of(
                        "name",
                        MARKUP,
                        "street1",
                        "1 King St",
                        "city",
                        "Toronto",
                        "region",
                        "ON",
                        "postcode",
                        "M5H 1A1",
                        "country",
                        "CA"));
        List<String> stuck = List.of(
                placeTo("1 Main St", draftBy("Bike " + MARKUP)),
                placeTo("2 Main St", draftBy("bike " + MARKUP)),
                placeTo("3 Mian St", range.draft()),
                placeTo("4 Unknown Street", range.draft()),
                placeTo("5 Main St", weightless.draft()),
                site.orders().post("/orders", abroad).expect(201).text("/id"));
        stuck.forEach(order -> awaitField(order, "/shipment/attention"));
        inspection.visit("attention", "/attention", "The carrier suggests");

        ada.press("Van");
        ada.isTold("now means Van. 2 parcels went on.");
        inspection.visit("bad-address", "/attention/shipments?cause=bad_address", "3 Main St");
        Operator.buttonIn(ada.part("li", "3 Mian St"), "Take it").click();
        ada.isTold("The order has the suggested address.");
        Operator.buttonIn(ada.part("li", "4 Unknown Street"), "Ship as written").click();
        ada.confirm("may come back");
        ada.isTold("The address stands as it is written.");
        ada.open("/orders/" + stuck.get(4));
        ada.follow("Weigh it");
        ada.fill("Weight", "120");
        ada.press("Get the label");
        ada.sees("The label is ready.");
        ada.open("/orders/" + stuck.get(5));
        ada.follow("Fill in customs data");
        ada.sees("Missing on this parcel: tariff number, country of origin.");
        ada.fill("Tariff number", "6912.00", "Made in", "PT");
        inspection.look("customs");
        ada.press("Save the customs data");
        ada.sees("Print the label and its papers");

        stuck.forEach(order -> awaitField(order, "/shipment/trackingCode"));
        assertThat(site.orders().get("/products/" + range.sku()).text("/originCountry"))
                .isEqualTo("PT");
    }

    @Test
    void a_stale_form_shows_what_changed_and_keeps_what_was_typed() {
        Api delivery = site.delivery();
        delivery.put("/boxes/Tube", Map.of("lengthCm", 60, "widthCm", 8, "heightCm", 8, "grams", 200));
        ada.open("/shipping/box?name=Tube");
        ada.fill("Length", "70");
        delivery.put("/boxes/Tube", Map.of("lengthCm", 65, "widthCm", 8, "heightCm", 8, "grams", 250))
                .expect(200);

        ada.press("Save the box");

        ada.sees("Length in cm was “60”, and is now “65”. The form has what you typed.");
        ada.sees("Weight in grams was “200”, and is now “250”.");
        inspection.look("stale");
        assertThat(delivery.get("/boxes/Tube").at("/lengthCm").asInt()).isEqualTo(65);
        ada.press("Save the box");
        ada.isTold("Tube is saved.");
        ada.sees("70 × 8 × 8 cm");
        assertThat(delivery.get("/boxes/Tube").number("/grams")).isEqualTo(250);
    }

    private static Map<String, Object> draftBy(String method) {
        Map<String, Object> draft = site.newRange().draft();
        draft.put("shippingMethod", method);
        return draft;
    }

    private static String download(Runnable click) throws IOException {
        return Files.readString(ada.page().waitForDownload(click).path(), ISO_8859_1);
    }
}
