package dev.waybill.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.contracts.queues.QueueLimit;
import dev.waybill.contracts.queues.QueueLimits;
import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.Sale;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.contracts.webhook.Endpoint;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.HtmlUtils;

/** The pages of queues, sales, text messages and webhooks. */
class OperatorPagesTest extends DashboardAlone {

    private static final UUID ID = new UUID(1, 1);
    private static final Instant AT = Instant.parse("2026-01-05T10:00:00Z");

    @BeforeEach
    void logIn() throws Exception {
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void a_queue_says_why_it_waits_and_a_job_shows_its_payload() throws Exception {
        var limit = new QueueLimit(2, 1000L);
        var limits = new QueueLimits(5, limit);
        var queue = new QueueEntry("mail", false, false, null, null, 5, limit, limits, limits, 9, 0, 0, 1, 0);
        var errors = List.of(new JobEntry.Failure(AT, "No such mailbox"));
        var job = new JobEntry(
                7, "failed", Map.of("to", "ada"), 12, 5, null, 1, AT, AT, null, AT, "No", errors, List.of("retry"));
        SERVICES.answer("GET /queues", List.of(queue))
                .answer("GET /queues/mail", queue)
                .answer("GET /queues/mail/jobs", List.of(job))
                .answer("GET /queues/mail/jobs/7", job);

        assertThat(textOf("/queues")).contains("/queues/orders/mail", "at most 2 jobs in 1 s");
        assertThat(textOf("/queues/orders/mail")).contains("at most 2 jobs", "No such mailbox", "{ \"to\" : \"ada\" }");
        assertThat(textOf("/queues/orders/mail/jobs/7")).contains("\"to\" : \"ada\"");
    }

    @Test
    void a_sale_shows_its_winners_and_why_a_buyer_was_rejected() throws Exception {
        var sale = new Sale(
                ID,
                "MUG",
                5,
                "1.00",
                "USD",
                1,
                AT,
                AT,
                null,
                AT,
                Sale.Status.ENDED,
                0,
                3,
                2,
                3,
                3,
                0,
                1,
                AT,
                false,
                null);
        SERVICES.answer("GET /sales", List.of(sale))
                .answer("GET /sales/" + ID, sale)
                .answer(
                        "GET /sales/" + ID + "/entries",
                        List.of(SaleEntry.admitted("bob", 4, 1, AT).rejected(Denial.SOLD_OUT)));

        assertThat(textOf("/sales")).contains("Ended", "3 of 5");
        assertThat(textOf("/sales/" + ID)).contains("Back in stock", "bob", "Sold out");
    }

    @Test
    void a_message_or_a_campaign_in_a_state_of_a_newer_service_is_still_shown() throws Exception {
        var message = Map.of(
                "id", ID, "orderId", ID, "event", "delayed", "to", "+12025550123", "createdAt", AT, "status", "read");
        var campaign = Map.of(
                "id", ID, "name", "Recall", "filter", Map.of(), "createdAt", AT, "status", "draft", "counts", Map.of());
        SERVICES.answer("GET /sms", Map.of("configured", true, "perSecond", 1))
                .answer("GET /sms/messages", List.of(message))
                .answer("GET /sms/campaigns", List.of(campaign));

        assertThat(textOf("/sms/messages")).contains("+12025550123", ">Other<").doesNotContain("Send again");
        assertThat(textOf("/sms")).contains("Recall", ">Other<");
    }

    @Test
    void a_delivery_in_a_state_of_a_newer_service_is_still_shown() throws Exception {
        String path = "/webhooks/" + ID;
        var endpoint = Map.of("id", ID, "url", "https://shop.example", "events", List.of(), "createdAt", AT);
        var delivery = Map.of("id", ID, "event", "order.shipped", "status", "deferred", "createdAt", AT);
        SERVICES.answer("GET " + path, endpoint)
                .answer(
                        "GET /queues/" + Endpoint.queueOf(ID),
                        new Problem("Not Found", 404, "not_found", "", List.of()))
                .answer("GET " + path + "/deliveries/" + ID, delivery)
                .answer("GET " + path + "/deliveries/" + ID + "/attempts", List.of());

        assertThat(textOf(path + "/deliveries/" + ID)).contains("order.shipped", ">Other<");
    }

    private String textOf(String page) throws Exception {
        return HtmlUtils.htmlUnescape(visitor.html(page));
    }
}
