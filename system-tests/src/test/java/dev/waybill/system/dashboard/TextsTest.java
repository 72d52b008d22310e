package dev.waybill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import java.net.URI;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The pages of text messages, webhooks and the audit log say what happened, and act on what they showed. */
class TextsTest extends AtTheDashboard {

    private static final String QUEUE = "/queues/waybill.sms";

    @AfterEach
    void resumeTheQueue() {
        site.orders().put(QUEUE, Map.of("paused", false)).expect(200);
    }

    @Test
    void a_campaign_sends_what_is_on_the_screen_says_why_it_waits_and_counts_truly_when_cancelled()
            throws SQLException {
        Range range = site.newRange();
        List.of("+12025550171", "+12025550172", "+12025550173").forEach(number -> optIn(range, number));
        site.orders().put(QUEUE, Map.of("paused", true)).expect(200);
        ada.open("/sms/campaigns/new");
        ada.fill("Name", "Late " + range.sku(), "Text", "The old text", "Holding the SKU", range.sku());
        ada.press("Preview");
        ada.sees("Send to 3 customers");

        ada.fill("Text", "The new text");
        ada.press("Send to 3 customers");
        ada.confirm("Send this text to 3 customers?");
        ada.sees("Nothing was sent. You changed the campaign after its preview.");
        expect(ada.main().locator("#preview")).containsText("The new text");
        optIn(range, "+12025550174");
        ada.press("Send to 3 customers");
        ada.confirm("Send this text to 3 customers?");
        ada.isTold("The campaign has started.");

        String campaign = URI.create(ada.page().url()).getPath();
        assertThat(site.orders().get(campaign).text("/text")).isEqualTo("The new text");
        ada.sees("The queue of text messages is paused");
        Site.eventually().until(() -> site.orders().get(campaign).number("/counts/queued") == 3);
        sql(Part.ORDER_SERVICE, """
                update sms_messages set status = case number when '+12025550171' then 'sent' else 'waiting' end,
                                        due_at = now() + interval '5 hours'
                where number like '+1202555017_' and campaign_id is not null
                """);
        resumeTheQueue();
        ada.open(campaign);
        ada.sees("Quiet hours hold 2 messages, the first until");

        ada.press("Cancel the campaign");
        ada.confirm("with 2 messages not yet sent?");
        ada.isTold("The campaign is cancelled: 1 of 3 sent, 2 skipped.");
        ada.open("/sms");
        expect(ada.part("tr", range.sku())).containsText("1 of 3 sent, 2 skipped");
    }

    @Test
    void saving_a_template_keeps_what_is_typed_in_another_and_never_undoes_an_edit_unseen() {
        ada.open("/sms/templates");
        Locator first = ada.part("form", "Out for delivery");
        Locator second = ada.part("form[hx-post$='/delivered']", "Delivered");
        first.locator("textarea").fill("Coming today.");
        second.locator("textarea").fill("It has come.");
        site.orders()
                .put("/sms/templates/delivered", Map.of("text", "Somebody else's words."))
                .expect(200);

        Operator.buttonIn(first, "Save").click();
        expect(first).containsText("The template is saved.");
        Operator.buttonIn(second, "Save").click();

        expect(second).containsText("is now “Somebody else's words.”");
        expect(second.locator("textarea")).hasValue("It has come.");
        Operator.buttonIn(second, "Save").click();
        expect(second).containsText("The template is saved.");
        assertThat(site.orders().get("/sms/templates").body()).contains("Coming today.", "It has come.");
    }

    @Test
    void a_customer_who_sent_stop_is_not_offered_to_be_opted_back_in() {
        String number = "+12025550175";
        new Api(site.installation().url(Part.SANDBOX), "")
                .withoutKey()
                .post("/inbound", Map.of("from", number, "body", "STOP"));
        Site.eventually().until(() -> site.orders().get("/sms/opt-outs").body().contains(number));

        ada.open("/sms/opt-outs");

        expect(ada.part("li", number)).containsText("Only their START");
        expect(ada.part("li", number).locator("button")).hasCount(0);
    }

    @Test
    void a_test_event_says_what_it_waits_for_and_then_how_it_ended() {
        var hook = Map.of("url", site.installation().url(Part.SANDBOX) + "/nowhere", "events", List.of("order.lost"));
        String id = site.orders().post("/webhooks", hook).expect(201).text("/id");
        String queue = "/queues/waybill.webhooks." + id;
        site.orders().put(queue, Map.of("paused", true)).expect(200);
        ada.open("/webhooks/" + id);
        ada.sees("Nothing is being sent. Its queue is paused");

        ada.press("Send a test");
        ada.isTold("Not sent yet. Its queue is paused");
        site.orders().put(queue, Map.of("paused", false)).expect(200);

        ada.isTold("The endpoint did not take the test event.");
        ada.leave();
        site.orders().delete("/webhooks/" + id).expect(204);
    }

    @Test
    void the_audit_log_of_both_services_says_before_and_after_by_person_kind_and_date() {
        String sku = site.newRange().sku();
        ada.open("/products/edit?sku=" + sku);
        ada.fill("Change", "-10", "Reason", "Broken");
        ada.press("Adjust the stock");
        ada.sees("On hand999,990");
        site.delivery()
                .put("/boxes/" + sku, Map.of("lengthCm", 9, "widthCm", 8, "heightCm", 7, "grams", 60))
                .expect(201);
        site.delivery().delete("/boxes/" + sku).expect(204);

        ada.open("/audit");
        ada.sees("Deleted a box · " + sku);
        ada.fill(
                "Person",
                "admin",
                "From",
                LocalDate.now(ZoneOffset.UTC).minusDays(2).toString());
        ada.field("Kind").selectOption("products");
        ada.press("Filter");

        expect(ada.main()).not().containsText("Deleted a box");
        expect(ada.part("tr", "Adjusted stock · " + sku)).containsText("On hand: 1000000 → 999990");
        ada.fill("Until", LocalDate.now(ZoneOffset.UTC).minusDays(2).toString());
        ada.press("Filter");
        ada.sees("No changes here");
    }

    private void optIn(Range range, String number) {
        Map<String, Object> draft = range.draft();
        draft.put("customer", Map.of("name", "Ada Example", "phone", number, "smsUpdates", true));
        site.orders().post("/orders", draft).expect(201);
    }
}
