package dev.waybill.orders.sms;

import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.jobs.RateLimit;
import dev.waybill.orders.Shop;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignsTest extends SmsFixture {

    private final String name = Shop.unique("Recall");

    @Test
    void a_campaign_reaches_each_opted_in_number_of_its_filter_once_as_the_preview_said() {
        String twice = newNumber();
        String once = newNumber();
        String stopped = newNumber();
        shop.placed(optedIn(twice).with("/customer/name", "Earlier"));
        String newest = shop.placed(optedIn(twice.substring(2)).with("/customer/name", "Ada"));
        shop.placed(optedIn(once).with("/customer/name", "李".repeat(60)));
        shop.placed(optedIn(stopped));
        shop.placed(optedIn("12"));
        shop.placed(optedIn(newNumber()).with("/customer/smsUpdates", false));
        shop.placed(optedIn(newNumber())
                .with("/lines", List.of(Map.of("sku", shop.product(1), "quantity", 1, "unitPrice", "1.00"))));
        api.put("/sms/opt-outs/" + stopped, "").expect(204);

        Reply preview = api.post("/sms/campaigns/preview", request()).expect(200);
        String campaign = start();

        assertThat(Stream.of("/recipients", "/segments", "/optedOut", "/invalidNumbers")
                        .map(preview::number))
                .containsExactly(2L, 3L, 1L, 1L);
        assertThat(preview.text("/samples/1/text")).isEqualTo(name + " for Ada");
        assertThat(awaitStatus(campaign, "done").number("/recipients")).isEqualTo(2);
        assertThat(reached()).containsExactlyInAnyOrder(twice, once);
        assertThat(textsTo(twice)).containsExactly(name + " for Ada");
        assertThat(api.get("/orders/" + newest + "/timeline").body()).contains("sms_sent", name);
        assertThat(api.get("/sms/campaigns").text("/items/0/name")).isEqualTo(name);
        api.post("/sms/campaigns", request()).expect(409, "duplicate_name");
    }

    @Test
    void a_paused_campaign_sends_nothing_until_it_is_resumed() {
        List<String> numbers = customers(20);
        String campaign = startAndHoldOnTheQueue(20);

        api.post(campaign + "/pause").expect(200);
        heal();

        awaitCount(campaign, "waiting", 20);
        assertThat(reached()).isEmpty();
        api.post(campaign + "/resume").expect(200);
        awaitStatus(campaign, "done");
        assertThat(reached()).containsExactlyInAnyOrderElementsOf(numbers);
        api.post(campaign + "/pause").expect(409, "campaign_ended");
    }

    @Test
    void a_cancel_skips_what_is_queued_and_what_waits_for_the_morning() {
        customers(5);
        shop.placed(optedIn("+81 90-1234-5679"));
        String campaign = startAndHoldOnTheQueue(5);

        api.post(campaign + "/cancel").expect(200);
        heal();

        awaitCount(campaign, "skipped", 6);
        assertThat(reached()).isEmpty();
        assertThat(api.post(campaign + "/cancel").expect(200).text("/status")).isEqualTo("cancelled");
        api.post(campaign + "/resume").expect(409, "campaign_ended");
    }

    @Test
    void an_order_update_overtakes_a_campaign() {
        customers(20);
        String campaign = startAndHoldOnTheQueue(20);
        String number = newNumber();
        String order = shipped(optedIn(number));
        int sentBefore = sandbox.ledger().messages().size();
        queues.setRateLimit(SendMessages.QUEUE, new RateLimit(5, Duration.ofSeconds(1)));
        try {
            heal();

            awaitMessages(order, "delivered");
            assertThat(sandbox.ledger().messages().stream()
                            .skip(sentBefore)
                            .limit(5)
                            .map(Ledger.Message::to))
                    .contains(number);
        } finally {
            queues.setRateLimit(SendMessages.QUEUE, null);
        }
        awaitStatus(campaign, "done");
    }

    @Test
    void a_campaign_needs_a_filter_and_known_placeholders() {
        assertThat(api.post("/sms/campaigns", Map.of("name", name, "text", "Hi"))
                        .expect(422)
                        .pointers())
                .containsExactly("/filter");
        assertThat(api.post("/sms/campaigns", Map.of("name", name, "text", "Hi {you}", "filter", Map.of()))
                        .expect(422)
                        .text("/detail"))
                .contains("{you}");
        api.withKey(TestKeys.SHOP).post("/sms/campaigns", request()).expect(403);
    }

    private List<String> customers(int count) {
        List<String> numbers =
                Stream.generate(SmsFixture::newNumber).limit(count).toList();
        api.post(
                        "/orders/batch",
                        Map.of(
                                "orders",
                                numbers.stream()
                                        .map(number -> optedIn(number).json())
                                        .toList()))
                .expect(200);
        return numbers;
    }

    private Map<String, Object> request() {
        return Map.of("name", name, "text", name + " for {name}", "filter", Map.of("sku", sku, "status", "accepted"));
    }

    private String start() {
        return "/sms/campaigns/"
                + api.post("/sms/campaigns", request()).expect(201).text("/id");
    }

    private String startAndHoldOnTheQueue(int queued) {
        queues.setPaused(SendMessages.QUEUE, true);
        String campaign = start();
        awaitCount(campaign, "queued", queued);
        return campaign;
    }

    private void awaitCount(String campaign, String status, long count) {
        eventually(
                () -> assertThat(api.get(campaign).number("/counts/" + status)).isEqualTo(count));
    }

    private Reply awaitStatus(String campaign, String status) {
        eventually(() -> assertThat(api.get(campaign).text("/status")).isEqualTo(status));
        return api.get(campaign);
    }

    private List<String> reached() {
        return sandbox.ledger().messages().stream()
                .filter(message -> message.body().startsWith(name))
                .map(Ledger.Message::to)
                .toList();
    }
}
