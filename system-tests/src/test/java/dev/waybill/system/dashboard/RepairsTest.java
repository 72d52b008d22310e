package dev.waybill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.waybill.launcher.Part;
import dev.waybill.testkit.Reply;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RepairsTest extends AtTheDashboard {

    @Test
    void a_bad_address_is_corrected_from_the_list_and_gets_its_label() {
        String id = placeTo("404 Unknown Street", site.newRange().draft());

        ada.open("/attention");
        Operator.buttonIn(ada.part("li", "404 Unknown Street"), "Retry").click();
        ada.isTold("It did not work for 1 shipment.");
        ada.main().locator("a[href^='/orders/" + id + "/address']").click();
        ada.fill("Street", "1 Main St");
        ada.press("Save the address");
        ada.isTold("The address is corrected.");

        assertThat(awaitField(id, "/shipment/trackingCode")).isNotEmpty();
        expect(ada.main()).not().containsText("404 Unknown Street");
    }

    @Test
    void a_parked_message_is_replayed_once_its_cause_is_gone() throws SQLException {
        sql(
                Part.DELIVERY_SERVICE,
                "alter table shipments add constraint closed_for_the_test check (consignment::text not like '%Parked Place%') not valid");
        String id = placeTo("1 Parked Place", site.newRange().draft());
        ada.open("/attention");
        Locator replay = Operator.buttonIn(ada.part("li", id), "Replay");

        replay.click();
        ada.isTold("It did not work for 1 message.");
        sql(Part.DELIVERY_SERVICE, "alter table shipments drop constraint closed_for_the_test");
        replay.click();

        ada.isTold("Replayed 1 message.");
        assertThat(awaitField(id, "/shipment/trackingCode")).isNotEmpty();
    }

    @Test
    void an_overdue_order_is_asked_about_again() throws SQLException {
        String id = site.newRange().place(1).get(0);
        awaitField(id, "/shipment/trackingCode");
        String unanswered = "version = version + 1, sent_version = version + 1, lagging = true, questions = 2";
        sql(Part.ORDER_SERVICE, "update order_states set " + unanswered + " where order_id = '" + id + "'");
        sql(Part.ORDER_SERVICE, "update parcels set sent_version = applied_version + 1 where order_id = '" + id + "'");

        ada.open("/attention");
        ada.press("Ask again");

        ada.isTold("The delivery service has answered for 1 order.");
        expect(ada.main()).not().containsText("has not answered");
    }

    @Test
    void an_endpoint_that_was_given_up_on_is_enabled() throws SQLException {
        var hook = Map.of("url", site.installation().url(Part.SANDBOX) + "/gone", "events", List.of("order.lost"));
        String id = site.orders().post("/webhooks", hook).expect(201).text("/id");
        sql(Part.ORDER_SERVICE, "update webhook_endpoints set disabled_reason = 'Gone' where id = '" + id + "'");

        ada.open("/attention");
        ada.press("Enable");

        ada.isTold("Enabled 1 endpoint.");
        assertThat(site.orders().get("/webhooks/" + id).text("/enabled")).isEqualTo("true");
    }

    @Test
    void an_endpoint_is_sent_what_it_missed_while_it_was_off() throws SQLException {
        String url = site.installation().url(Part.SANDBOX) + "/missed";
        var hook = Map.of("url", url, "events", List.of("order.accepted"), "enabled", false);
        String id = site.orders().post("/webhooks", hook).expect(201).text("/id");
        site.newRange().place(2);
        sql(
                Part.ORDER_SERVICE,
                "update webhook_endpoints set not_kept = 5, not_kept_until = now() where id = '" + id + "'");

        ada.open("/webhooks/" + id);
        expect(ada.main()).containsText("2 events not sent.");
        expect(ada.main()).containsText("Not kept: 5 events");
        ada.field("Send events to it").check();
        ada.press("Save the endpoint");
        ada.isTold("The endpoint is saved.");
        ada.press("Send what it missed");

        ada.isTold("The endpoint has still not taken 2 events.");
        site.orders().delete("/webhooks/" + id).expect(204);
    }

    @Test
    void a_selection_or_a_whole_cause_is_fixed_once_its_count_is_confirmed() {
        failJobs("invoices", 700, Map.of(), "The ledger is closed");
        ada.open("/attention");
        Locator cause = ada.part("section", "The ledger is closed");

        cause.locator("[name=ids]").nth(0).check();
        cause.locator("[name=ids]").nth(1).check();
        expect(ada.page().locator("#pulse")).hasText("Paused");
        Operator.buttonIn(cause, "Discard: 2 selected").click();
        ada.confirm("Discard 2 selected jobs?");
        ada.isTold("Discarded 2 jobs.");

        Operator.buttonIn(cause, "Retry: all 698").click();
        ada.confirm("Retry 698 jobs?");
        ada.isTold("Under way for 698 jobs.");

        Reply queue = site.orders().get("/queues/invoices");
        assertThat(List.of(queue.number("/waiting"), queue.number("/failed"))).containsExactly(698L, 0L);
    }

    @Test
    void no_more_is_discarded_than_was_confirmed() {
        failJobs("receipts", 2, Map.of(), "The printer is empty");
        ada.open("/attention");
        Operator.buttonIn(ada.part("section", "The printer is empty"), "Discard: all 2")
                .click();

        failJobs("receipts", 1, Map.of(), "The printer is empty");
        ada.confirm("Discard 2 jobs?");

        ada.isTold("Discarded 2 jobs.");
        assertThat(site.orders().get("/queues/receipts").number("/failed")).isEqualTo(1);
    }

    @Test
    void a_stopped_delivery_service_is_reported_and_then_recovers() {
        ada.open("/");
        site.part(Part.DELIVERY_SERVICE).stop();
        String id = site.newRange().place(1).get(0);

        ada.sees("Stalled at delivery");
        ada.sees("The delivery service is not answering.");
        expect(ada.main()).not().containsText("Nothing needs you");
        var inspection = new Inspection(ada, "down");
        inspection.look("overview");
        inspection.visit("order", "/orders/" + id, "The delivery service is not answering.");
        inspection.assertFlawless();
        ada.open("/");

        site.part(Part.DELIVERY_SERVICE).start();
        ada.sees("Everything is moving");
        assertThat(awaitField(id, "/shipment/trackingCode")).isNotEmpty();
    }
}
