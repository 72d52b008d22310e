package dev.waybill.system.dashboard;

import static dev.waybill.system.dashboard.Inspection.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import dev.waybill.launcher.Part;
import dev.waybill.system.Site;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RoundTest extends AtTheDashboard {
    private static final String DRIVER = "rhea";
    private static final String PASSWORD = "the password of " + DRIVER;

    @SuppressWarnings("ArrayRecordComponent")
    private record Parcel(String order, String reference, String path, byte[] label) {
        JsonNode now() {
            return site.delivery().get(path).expect(200).json();
        }
    }

    @Test
    void a_round_is_planned_and_then_driven_partly_without_a_signal() throws IOException {
        site.delivery().put("/shipping-methods/Rounds", Map.of("carrier", "own_fleet"));
        newPerson(DRIVER, "driver").close();
        Parcel paying = parcel("14 Maple Dr", true);
        Parcel absent = parcel("8 Orchard Way " + MARKUP, false);
        Parcel moved = parcel("51 Mill Rd", false);
        var desk = new Inspection(ada, "rounds");
        String round = plan(desk, absent, paying, moved);

        try (var phone = new Phone(site.installation().url(Part.DASHBOARD).toString())) {
            Operator rhea = phone.driver;
            var looks = new Inspection(rhea, "round");
            rhea.logIn(DRIVER, PASSWORD);
            expect(rhea.main().locator(".stop address")).containsText(new String[] {"Maple", "Orchard", "Mill"});
            rhea.sees("Ring twice " + MARKUP);
            expect(rhea.part(".stop", "Maple")).containsText("Collect ");
            expect(rhea.part(".stop", "Maple").getByText("Call")).hasAttribute("href", "tel:+12025550142");
            looks.look("stops");
            phone.holdUpright();

            phone.scan("Scan to load", paying.label(), 3);
            expect(phone.page.locator("#scanned")).containsText("on the van. 2 parcels to load.");
            phone.show(absent.label(), 268);
            expect(phone.page.locator("#scanned")).containsText("on the van. 1 parcel to load.");
            phone.page.getByLabel("Or type the code").fill("wb0000");
            rhea.press("Look up");
            expect(phone.page.locator("#scanned")).hasText("WB0000 is not on your round.");
            looks.look("scanner");
            phone.holdUpright();
            rhea.press("Close");
            rhea.press("I have loaded the parcel");
            Site.eventually().until(() -> moved.now().get("status").asString().equals("out_for_delivery"));
            rhea.sees("Up to date");
            phone.awaitPageKept();

            phone.network.cut();
            phone.scan("Scan to deliver", paying.label(), 182);
            phone.page.getByLabel("Received by").fill("Bo " + MARKUP);
            phone.sign();
            phone.page
                    .locator("[name=photo]")
                    .setInputFiles(new FilePayload("door.png", "image/png", Phone.picture(paying.label())));
            rhea.press("Record the delivery");
            expect(phone.page.locator("#door-trouble")).containsText("first, and tick the box");
            looks.look("door");
            phone.holdUpright();
            phone.page.getByLabel("I have collected").check();
            rhea.press("Record the delivery");
            Operator.buttonIn(rhea.part(".stop", "Orchard"), "Nobody home").click();
            rhea.press("Record the attempt");
            Operator.buttonIn(rhea.part(".stop", "Mill"), "Deliver").click();
            phone.page.getByLabel("Received by").fill("Cy");
            rhea.press("Record the delivery");
            rhea.sees("No connection · 3 to send");
            Instant recorded = Instant.now();

            phone.page.reload();
            rhea.sees("No connection · 3 to send");
            expect(rhea.part(".stop", paying.reference())).containsText("Delivered, not sent yet");
            looks.look("no-signal");
            phone.holdUpright();

            // Meanwhile the dispatcher takes a stop off, and the session ends.
            ada.open(round + "/edit");
            ada.press("Take " + moved.reference() + " off");
            ada.press("Save the round");
            ada.isTold("rhea has 2 stops to make.");
            phone.page.context().clearCookies();
            phone.network.heal();
            rhea.sees("Logged out · 3 to send");
            assertThat(paying.now().get("status").asString()).isEqualTo("out_for_delivery");

            phone.network.dropReplyTo("POST /round/reports");
            rhea.logIn(DRIVER, PASSWORD);
            rhea.sees("Up to date");
            phone.page.reload();
            expect(rhea.main().locator("#refusals li"))
                    .containsText(new String[] {"The stop had been taken off the round."});
            looks.look("refusal");
            rhea.press("I have told the shop");
            expect(rhea.main().locator("#refusals li")).hasCount(0);
            looks.assertFlawless();

            assertThat(phone.network.droppedReplies()).isOne();
            assertThat(paying.now().get("scans").findValuesAsString("status"))
                    .containsExactly("out_for_delivery", "delivered");
            assertThat(Instant.parse(paying.now().at("/scans/1/at").asString())).isBefore(recorded);
            assertThat(site.delivery().getAll("/reports?orderId=" + paying.order()))
                    .hasSize(1);
            assertThat(moved.now().get("status").asString()).isEqualTo("out_for_delivery");
        }

        desk.visit("driven", round, "Not applied.");
        desk.visit("list", "/rounds", "1 report not applied");
        ada.open("/rounds/new");
        expect(ada.part("#waiting li", absent.reference())).containsText("Missed 1 time");
        ada.open("/orders/" + paying.order());
        ada.sees("to Bo " + MARKUP);
        ada.main().getByAltText("The photo").scrollIntoViewIfNeeded();
        expect(ada.main().getByAltText("The signature")).hasJSProperty("naturalWidth", 720);
        expect(ada.main().getByAltText("The photo")).hasJSProperty("naturalWidth", 800);
        desk.look("order");
        desk.assertFlawless();
        followAsTheCustomer(paying);
    }

    /** Adds them in this order, moves the second to the top, and returns the round's path. */
    private String plan(Inspection desk, Parcel... parcels) {
        ada.open("/rounds");
        ada.follow("Plan a round");
        ada.field("Driver").selectOption(DRIVER);
        for (Parcel parcel : parcels) {
            ada.press("Add " + parcel.reference());
        }
        ada.press("Move " + parcels[1].reference() + " up");
        desk.look("plan");
        ada.press("Save the round");
        ada.isTold("rhea has 3 stops to make.");
        String round = URI.create(ada.page().url()).getPath();
        desk.visit("sheet", round + "/sheet", "to collect");
        return round;
    }

    private void followAsTheCustomer(Parcel parcel) {
        String link = awaitField(parcel.order(), "/shipments/0/customerUrl");
        assertThat(link).isEqualTo(parcel.now().get("trackingUrl").asString());
        try (var customer = new Operator(site.installation().url(Part.DASHBOARD))) {
            var looks = new Inspection(customer, "track");
            looks.visit("delivered", link, "Delivered");
            assertThat(customer.page().content()).doesNotContain("Maple", "5550142", "Bo &lt;", DRIVER, "USD");
            looks.assertFlawless();
        }
    }

    private Parcel parcel(String street, boolean collect) {
        Map<String, Object> draft = site.newRange().draft();
        draft.putAll(Map.of(
                "customer",
                Map.of("name", "Ada Example", "phone", "+12025550142"),
                "shippingMethod",
                "Rounds",
                "instructions",
                "Ring twice " + MARKUP,
                "collect",
                collect));
        String order = placeTo(street, draft);
        awaitField(order, "/shipment/trackingCode");
        String path = "/shipments/" + awaitField(order, "/shipment/id");
        return new Parcel(
                order,
                (String) draft.get("reference"),
                path,
                site.delivery().get(path + "/label").expect(200).bytes());
    }
}
