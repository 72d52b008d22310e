package dev.waybill.system.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Part;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.Scale;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CampaignTest {

    private static final int RECIPIENTS = Scale.of(1000, 50_000);
    private static final int PER_SECOND = Scale.of(150, 500);
    private static final int BATCH = 500;
    private static final String TEXT = "Please stop using the mug.";

    private final Site site = Site.withSandbox();
    private final Api shop = site.orders();
    private final Api provider = new Api(site.installation().url(Part.SANDBOX), "").withoutKey();

    @AfterEach
    void endTheFaults() {
        provider.put("/faults", Map.of()).expect(200);
    }

    @Test
    void a_campaign_reaches_each_number_once_within_the_rate_limit_through_faults_and_a_kill() {
        Range range = site.newRange();
        List<String> numbers =
                IntStream.range(0, RECIPIENTS).mapToObj("+12072%06d"::formatted).toList();
        placeOrders(range, numbers);
        shop.put("/queues/waybill.sms", Map.of("rateLimit", Map.of("max", PER_SECOND, "perMs", 1000)))
                .expect(200);
        provider.put(
                        "/faults",
                        Map.of("dropReply", 0.1, "serverError", 0.02, "tooManyRequests", 0.1, "dropCallback", 0.5))
                .expect(200);
        var request = Map.of("name", "Recall " + range.sku(), "text", TEXT, "filter", Map.of("sku", range.sku()));
        assertThat(shop.post("/sms/campaigns/preview", request).expect(200).number("/recipients"))
                .isEqualTo(RECIPIENTS);

        String campaign = "/sms/campaigns/"
                + shop.post("/sms/campaigns", request).expect(201).text("/id");
        Site.eventually()
                .until(
                        () -> shop.get(campaign),
                        progress -> taken(progress) > RECIPIENTS / 3 && progress.number("/counts/sending") > 0);
        site.part(Part.ORDER_SERVICE).kill();
        assertThat(reached(provider.get("/ledger"))).hasSizeLessThan(RECIPIENTS);
        site.heal();
        Site.eventually().until(() -> shop.get(campaign), progress -> taken(progress) > RECIPIENTS * 0.98);
        // The last few would otherwise wait out ever longer back-offs.
        endTheFaults();
        Reply done = Site.eventually()
                .until(
                        () -> shop.get(campaign),
                        progress -> progress.text("/status").equals("done"));

        Reply ledger = provider.get("/ledger");
        assertThat(reached(ledger)).isEqualTo(numbers);
        assertThat(taken(done)).isEqualTo(RECIPIENTS);
        assertThat(timesOf("list_messages", ledger)).isNotEmpty();
        assertThat(busiestSecond(timesOf("send_message", ledger))).isLessThanOrEqualTo(PER_SECOND);
    }

    /** On hold, so that no labels are bought for them. */
    private void placeOrders(Range range, List<String> numbers) {
        String holdUntil = Instant.now().plus(Duration.ofDays(1)).toString();
        for (int from = 0; from < numbers.size(); from += BATCH) {
            List<Map<String, Object>> orders = new ArrayList<>();
            for (String number : numbers.subList(from, from + BATCH)) {
                Map<String, Object> order = range.draft();
                order.put("customer", Map.of("name", "Ada Example", "phone", number, "smsUpdates", true));
                order.put("holdUntil", holdUntil);
                orders.add(order);
            }
            shop.post("/orders/batch", Map.of("orders", orders)).expect(200);
        }
    }

    private static long taken(Reply progress) {
        return progress.number("/counts/sent") + progress.number("/counts/delivered");
    }

    private static List<String> reached(Reply ledger) {
        return ledger.at("/messages")
                .valueStream()
                .filter(message -> message.get("body").asString().equals(TEXT))
                .map(message -> message.get("to").asString())
                .sorted()
                .toList();
    }

    private static List<Instant> timesOf(String operation, Reply ledger) {
        return ledger.at("/calls")
                .valueStream()
                .filter(call -> call.get("operation").asString().equals(operation))
                .map(call -> Instant.parse(call.get("at").asString()))
                .sorted()
                .toList();
    }

    /** The most calls in any sliding second, as they arrived at the provider. */
    private static int busiestSecond(List<Instant> times) {
        int most = 0;
        int first = 0;
        for (int last = 0; last < times.size(); last++) {
            while (!times.get(first).plusSeconds(1).isAfter(times.get(last))) {
                first++;
            }
            most = Math.max(most, last - first + 1);
        }
        return most;
    }
}
