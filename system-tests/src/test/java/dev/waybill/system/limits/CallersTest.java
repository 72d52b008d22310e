package dev.waybill.system.limits;

import static dev.waybill.launcher.Part.DELIVERY_SERVICE;
import static dev.waybill.launcher.Part.ORDER_SERVICE;
import static dev.waybill.testkit.SlowCallers.head;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.launcher.Transport;
import dev.waybill.system.Range;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.SlowCallers;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Large, slow and idle callers, in full numbers, against services with the default heap. */
class CallersTest {

    private final Site site = Site.withOwnFleet(Transport.QUEUE_TABLE);
    private final Range range = site.newRange();
    private final String key = site.installation().key("admin");

    @AfterEach
    void both_services_still_work() {
        String id = placeAnOrder();

        Site.eventually().until(() -> site.orders().get("/orders/" + id).text("/shipment/status"), "labelled"::equals);
        assertThat(site.part(ORDER_SERVICE).isRunning()).isTrue();
        assertThat(site.part(DELIVERY_SERVICE).isRunning()).isTrue();
    }

    @Test
    void each_of_six_of_the_largest_batches_at_once_is_accepted_or_asked_to_repeat() {
        // So short a SKU that 90,000 lines fit into one body.
        site.orders()
                .put("/products/L", Map.of("name", "Lace", "weightGrams", 1))
                .expect(200);
        var lines = Collections.nCopies(2000, Map.of("sku", "L", "quantity", 1, "unitPrice", "1.00"));
        List<Map<String, List<Map<String, Object>>>> batches = Stream.generate(() -> Map.of(
                        "orders",
                        Stream.generate(range::draft)
                                .limit(45)
                                .map(order -> with(order, lines))
                                .toList()))
                .limit(6)
                .toList();

        var sent = CompletableFuture.supplyAsync(() ->
                AtOnce.run(6, i -> site.orders().post("/orders/batch", batches.get(i))));
        placeAnOrder();
        List<Reply> replies = sent.join();

        assertThat(replies).extracting(Reply::status).isSubsetOf(200, 429).contains(200);
        assertThat(replies)
                .filteredOn(reply -> reply.status() == 200)
                .flatExtracting(Reply::items)
                .extracting(item -> item.get("status").asInt())
                .containsOnly(201);
    }

    @Test
    void a_million_empty_scans_are_refused_for_their_number() {
        String scans = "{\"scans\":[" + "{},".repeat(1_300_000) + "{}]}";

        Reply reply = site.delivery().post("/scans", scans).expect(422, "invalid");

        assertThat(reply.text("/detail")).isEqualTo("/scans: size must be between 1 and 1000");
    }

    @Test
    void idle_long_polls_past_five_hundred_are_refused() throws IOException {
        String queue = "/queues/" + range.sku();
        String claim = "{\"waitMs\": 60000}";
        try (var workers = new SlowCallers(site.part(ORDER_SERVICE).port())) {
            workers.add(3500, head("POST /api/v1" + queue + "/next", key, claim.length()) + claim);

            Site.eventually().until(() -> workers.answeredWith(429) == 3000);
            placeAnOrder();

            site.orders()
                    .post(queue + "/jobs", Map.of("jobs", Collections.nCopies(500, Map.of("payload", 1))))
                    .expect(201);
            Site.eventually().until(() -> workers.answeredWith(200) == 500);
        }
        site.orders().delete(queue);
    }

    @Test
    void orders_are_taken_while_uploads_to_the_callbacks_stall() throws IOException {
        String form = head("POST /callbacks/twilio/inbound", "", 1000).replace("json", "x-www-form-urlencoded");
        try (var texts = new SlowCallers(site.part(ORDER_SERVICE).port());
                var events = new SlowCallers(site.part(DELIVERY_SERVICE).port())) {
            texts.add(400, form + "Body=");
            events.add(400, head("POST /callbacks/easypost", "", 4_000_000) + "{");

            placeAnOrder();
            site.delivery().get("/shipments?limit=1").expect(200);
            // A callback that is prompt reaches its route, which alone can judge the signature.
            new Api(site.installation().url(ORDER_SERVICE), "")
                    .withoutKey()
                    .withHeader("Content-Type", "application/x-www-form-urlencoded")
                    .post("/callbacks/twilio/inbound", "Body=STOP")
                    .expect(403, "bad_signature");

            assertThat(texts.connected()).as("uploads that still stall").isGreaterThanOrEqualTo(128);
            assertThat(events.connected()).as("uploads that still stall").isGreaterThanOrEqualTo(128);
        }
    }

    private String placeAnOrder() {
        return site.orders().post("/orders", range.draft()).expect(201).text("/id");
    }

    private static Map<String, Object> with(Map<String, Object> order, List<?> lines) {
        order.put("lines", lines);
        return order;
    }
}
