package dev.waybill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.FilePayload;
import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Reply;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShopTest extends AtTheDashboard {

    @Test
    void a_sale_is_counted_live_and_ended() {
        Range range = site.newRange();
        ada.open("/sales/new");
        ada.fill("SKU", range.sku(), "Units on sale", "5", "Unit price", "9.00");
        ada.press("Set up the sale");
        ada.isTold("The sale is set up");

        String sale = URI.create(ada.page().url()).getPath();
        enterSale(sale, "first");
        enterSale(sale, "second");
        expect(ada.main().locator("tbody a")).hasText(new String[] {"first", "second"});
        ada.sees("Units left3");
        String order = site.orders().get(sale + "/entries/second").text("/orderId");
        site.orders().post("/orders/" + order + "/cancel").expect(202);
        expect(ada.main().locator(".figures div")).containsText(new String[] {"Winners1", "Cancelled1"});

        ada.press("End the sale");
        ada.confirm("End this sale now?");
        ada.isTold("The sale has ended.");
        Site.eventually().atMost(Operator.PATIENCE).untilAsserted(() -> range.assertStock(1, 0));
    }

    @Test
    void a_file_from_excel_is_checked_and_then_imported() {
        String sku = site.newRange().sku();
        String csv = """
                reference,name,email,phone,street1,street2,city,region,postcode,country,currency,sku,quantity,unit_price
                file-1,René Müller,,,1 Main St,,Portland,ME,04101,US,USD,%1$s,1,12.50
                file-2,Ada Example,,,1 Main St,,Portland,ME,04101,US,USD,%1$s,many,12.50
                """.formatted(sku);
        ada.open("/imports");
        ada.field("File")
                .setInputFiles(
                        new FilePayload("orders.csv", "text/csv", csv.getBytes(Charset.forName("windows-1252"))));

        ada.press("Check with a dry run");
        expect(ada.main().locator("#check")).containsText("UTF-8");
        ada.field("Encoding").selectOption("windows-1252");
        ada.press("Check with a dry run");
        ada.sees("Would create1");
        ada.sees("Column quantity");
        assertThat(site.orders().getAll("/orders?reference=file-1")).isEmpty();

        ada.press("Import");
        ada.isTold("The file is uploaded.");
        ada.sees("Created1");
        assertThat(site.orders().get("/orders?reference=file-1").text("/items/0/customer/name"))
                .isEqualTo("René Müller");
    }

    @Test
    void stock_is_adjusted_and_saving_a_name_leaves_it_alone() {
        String sku = site.newRange().sku();
        ada.open("/products/edit?sku=" + sku);
        ada.fill("Change", "-10", "Reason", "Broken");
        ada.press("Adjust the stock");
        ada.isTold("The stock is adjusted.");

        site.orders()
                .post("/products/" + sku + "/adjustments", Map.of("delta", -5, "reason", "Meanwhile"))
                .expect(200);
        ada.fill("Name", "Big mug");
        ada.press("Save the details");
        ada.isTold("The product is saved.");

        ada.sees("Big mug");
        ada.sees("On hand999,985");
    }

    @Test
    void an_adjustment_that_is_sent_twice_is_made_once_and_one_that_is_typed_twice_is_made_twice() {
        Range range = site.newRange();
        ada.open("/products/edit?sku=" + range.sku());
        ada.fill("Change", "-10", "Reason", "Broken");

        pressAndSendAgain("Adjust the stock");
        ada.sees("On hand999,990");
        range.assertStock(0, 10);

        ada.fill("Change", "-10", "Reason", "Broken");
        ada.press("Adjust the stock");
        ada.sees("On hand999,980");
    }

    @Test
    void a_sale_that_is_sent_twice_and_again_after_going_back_is_set_up_once() {
        Range range = site.newRange();
        String[] terms = {"SKU", range.sku(), "Units on sale", "5", "Unit price", "9.00", "Ends", "2099-01-01T09:00"};
        ada.open("/sales/new");
        ada.fill(terms);

        pressAndSendAgain("Set up the sale");
        ada.sees("Units left5");
        String sale = ada.page().url();
        ada.page().goBack();
        ada.fill(terms);
        ada.press("Set up the sale");
        ada.page().waitForURL(sale);
        range.assertStock(5, 0);

        ada.page().goBack();
        ada.fill(terms);
        ada.fill("Units on sale", "7");
        ada.press("Set up the sale");
        ada.sees("Units left7");
        range.assertStock(12, 0);
    }

    @Test
    void a_queue_is_paused_and_limited() {
        site.orders()
                .post("/queues/reports/jobs", Map.of("jobs", List.of(Map.of("payload", 1))))
                .expect(201);
        ada.open("/queues/orders/reports");

        ada.press("Pause");
        ada.isTold("reports is paused.");
        ada.fill("Most jobs started", "7");
        ada.press("Save the limits");
        ada.isTold("The limits are saved.");

        Reply queue = site.orders().get("/queues/reports");
        assertThat(List.of(queue.text("/paused"), queue.text("/rateLimit/max"))).containsExactly("true", "7");
        assertThat(queue.at("/overrides/maxAttempts").isNumber()).isFalse();
    }

    @Test
    void a_template_is_reworded_and_a_number_opted_out() {
        ada.open("/sms/templates");
        Locator template = ada.part("form", "Out for delivery");
        template.locator("textarea").fill("Today, {name}.");
        Operator.buttonIn(template, "Save").click();
        expect(template).containsText("The template is saved.");
        expect(template.locator("textarea")).hasValue("Today, {name}.");

        ada.open("/sms/opt-outs");
        ada.fill("Number", "+1 202 555 0155");
        ada.press("Opt out");
        ada.sees("+12025550155");
    }

    @Test
    void a_webhooks_secret_is_shown_once() {
        ada.open("/webhooks/new");
        ada.fill("URL", site.installation().url(Part.SANDBOX) + "/shop");
        ada.field("order.returned").check();
        ada.press("Add the endpoint");
        ada.isTold("whsec_");

        ada.field("Send events to it").uncheck();
        ada.press("Save the endpoint");
        ada.isTold("The endpoint is saved.");

        assertThat(ada.page().content()).doesNotContain("whsec_");
        Reply endpoint = site.orders().get(URI.create(ada.page().url()).getPath());
        assertThat(List.of(endpoint.text("/enabled"), endpoint.text("/events/0")))
                .containsExactly("false", "order.returned");
        ada.open("/attention");
        expect(ada.main()).not().containsText("An endpoint was disabled");
    }

    /** As a proxy does that has lost the answer. */
    private void pressAndSendAgain(String button) {
        Request sent = ada.page().waitForRequest(request -> request.method().equals("POST"), () -> ada.press(button));
        assertThat(ada.page().request().fetch(sent).status()).isEqualTo(204);
    }
}
