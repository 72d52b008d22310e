package dev.waybill.orders.sms;

import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.FailedJobs;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A message ends in a true state, whatever is switched off, discarded or reported late. */
class TrueStatesTest extends SmsFixture {

    private static final String TEMPLATE = "/sms/templates/shipped";
    private static final String ASLEEP = "+81 90-1234-5671";

    private final String number = newNumber();
    private final FailedJobs failedJobs = new FailedJobs(shop);

    @Test
    void switching_a_template_off_skips_what_waits_even_if_it_is_switched_on_again() {
        queues.setPaused(SendMessages.QUEUE, true);
        String order = shipped(optedIn(number));
        awaitMessages(order, "queued");
        String text = api.get(TEMPLATE).text("/text");

        Reply off = api.put(TEMPLATE, Map.of("text", text, "enabled", false));
        api.put(TEMPLATE, Map.of("text", text)).expect(200);
        heal();

        assertThat(off.expect(200).number("/skipped")).isPositive();
        awaitMessages(shipped(optedIn(newNumber())), "delivered");
        assertThat(awaitMessages(order, "skipped").get("error").asString()).isEqualTo("This update was switched off.");
        assertThat(textsTo(number)).isEmpty();
        assertThat(api.get("/audit?subject=shipped").at("/items/1/changes").toString())
                .isEqualTo("[{\"what\":\"Is sent\",\"from\":\"Yes\",\"to\":\"No\",\"withheld\":null}]");
    }

    @Test
    void a_template_is_not_saved_over_an_edit_that_was_not_seen() {
        Reply seen = api.get(TEMPLATE);
        Api bound = api.withHeader("If-Match", seen.header("ETag"));
        bound.put(TEMPLATE, Map.of("text", seen.text("/text"))).expect(200);

        bound.put(TEMPLATE, Map.of("text", "Stale")).expect(412, "changed_meanwhile");

        assertThat(api.get(TEMPLATE).text("/text")).isEqualTo(seen.text("/text"));
    }

    @Test
    void a_message_fails_with_its_discarded_job_and_can_be_sent_again() {
        queues.setPaused(SendMessages.QUEUE, true);
        List<String> orders =
                List.of(shipped(optedIn(number)), shipped(optedIn(newNumber())), shipped(optedIn(newNumber())));
        List<String> ids = orders.stream()
                .map(order -> awaitMessages(order, "queued").get("id").asString())
                .toList();
        long stillListed = failedJobs.fail(ids.get(1));

        failedJobs.discard(SendMessages.QUEUE, failedJobs.fail(ids.get(0)));

        assertThat(ids.stream().map(id -> api.get("/sms/messages/" + id).text("/status")))
                .containsExactly("failed", "queued", "queued");
        failedJobs.discard(SendMessages.QUEUE, stillListed);
        heal();
        api.post("/sms/messages/" + ids.get(0) + "/retry").expect(202);
        awaitMessages(orders.get(0), "delivered");
        assertThat(textsTo(number)).hasSize(1);
    }

    @Test
    void a_campaign_whose_job_is_discarded_is_paused_and_can_be_resumed() {
        shop.placed(optedIn(number));
        queues.setPaused("waybill.campaigns", true);
        String campaign;
        try {
            campaign = startCampaign();
            failedJobs.discard(
                    "waybill.campaigns", failedJobs.fail(api.get(campaign).text("/id")));
        } finally {
            queues.setPaused("waybill.campaigns", false);
        }

        assertThat(api.get(campaign).text("/status")).isEqualTo("paused");
        api.post(campaign + "/resume").expect(200);
        eventually(() -> assertThat(textsTo(number)).hasSize(1));
    }

    @Test
    void an_account_fault_that_comes_by_callback_holds_the_queue_and_uses_up_no_campaign() {
        Stream.generate(SmsFixture::newNumber).limit(5).forEach(to -> shop.placed(optedIn(to)));
        sandbox.controls().unregisteredSender(true);

        String campaign = startCampaign();

        eventually(() -> {
            Reply progress = api.get(campaign);
            assertThat(api.get("/sms").text("/problem")).contains("not registered", "30034");
            assertThat(progress.number("/counts/queued") + progress.number("/counts/waiting"))
                    .isEqualTo(5);
            assertThat(progress.text("/status")).isEqualTo("sending");
        });
        assertThat(Instant.parse(api.get("/sms").text("/heldUntil"))).isInTheFuture();
        heal();
        eventually(
                () -> assertThat(api.get(campaign).number("/counts/delivered")).isEqualTo(5));
        eventually(() -> assertThat(api.get(campaign).text("/status")).isEqualTo("done"));
    }

    @Test
    void an_opt_out_that_comes_by_callback_is_kept() {
        String stopped = "+12025550194";

        JsonNode message = awaitMessages(shipped(optedIn(stopped)), "skipped");

        assertThat(message.get("error").asString()).isEqualTo("The customer has opted out.");
        api.delete("/sms/opt-outs/" + stopped).expect(409, "stopped_by_customer");
    }

    @Test
    void a_country_that_is_refused_fails_its_message_and_holds_no_other() {
        String order = shipped(optedIn("+53 5 123 4567"));

        assertThat(awaitMessages(order, "failed").get("error").asString()).contains("that country", "21606");
        assertThat(api.get("/sms").text("/problem")).isEmpty();
    }

    @Test
    void only_the_customers_start_undoes_their_stop_even_if_the_shop_opted_them_out_too() {
        String optOut = "/sms/opt-outs/" + number;
        api.put(optOut, "").expect(204);
        Api provider = new Api(sandbox.url(), "").withoutKey();
        provider.post("/inbound", Map.of("from", number, "body", "STOP"));
        eventually(() -> assertThat(api.getAll("/sms/opt-outs"))
                .anyMatch(row -> row.get("number").asString().equals(number)
                        && !row.get("removable").asBoolean()));
        api.put(optOut, "").expect(204);

        api.delete(optOut).expect(409, "stopped_by_customer");

        provider.post("/inbound", Map.of("from", number, "body", "START"));
        eventually(() -> assertThat(api.get("/sms/opt-outs?limit=500").body()).doesNotContain(number));
    }

    @Test
    void a_campaign_says_how_many_wait_for_the_morning_and_until_when() {
        shop.placed(optedIn(ASLEEP));

        String campaign = startCampaign();

        eventually(() -> assertThat(api.get(campaign).number("/inQuietHours")).isEqualTo(1));
        assertThat(Instant.parse(api.get(campaign).text("/quietUntil")))
                .isAfter(Instant.now().plusSeconds(1800));
        api.post(campaign + "/cancel").expect(200);
    }

    private String startCampaign() {
        var request = Map.of("name", Shop.unique("News"), "text", "News", "filter", Map.of("sku", sku));
        return "/sms/campaigns/"
                + api.post("/sms/campaigns", request).expect(201).text("/id");
    }
}
