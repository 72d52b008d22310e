package dev.waybill.servicekit.queues;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class OperatorRoutesTest {

    private final TestQueue queue = new TestQueue();
    private final Api admin = queue.admin;

    @Test
    void a_queue_counts_and_lists_its_jobs_by_status() {
        queue.addFailed(1, "no");
        queue.add(5);
        queue.take(2);
        queue.post("/jobs", "{\"jobs\": [{\"payload\": 1, \"runAt\": \"9999-12-31T23:59:59Z\"}]}")
                .expect(201);

        JsonNode listed = admin.getAll("/queues").stream()
                .filter(item -> item.get("name").asString().equals(queue.name))
                .findAny()
                .orElseThrow();

        Map.of("failed", 1, "running", 2, "waiting", 3, "delayed", 1).forEach((status, count) -> {
            assertThat(listed.get(status).intValue()).as(status).isEqualTo(count);
            assertThat(queue.jobs("?status=" + status)).as(status).hasSize(count);
        });
        String next = admin.get(queue.path + "/jobs?limit=4").text("/next");
        assertThat(admin.get(queue.path + "/jobs?cursor=" + next).items()).hasSize(3);
        assertThat(admin.get(queue.path + "/jobs?status=done").expect(422).pointers())
                .containsExactly("/status");
    }

    @Test
    void a_large_payload_is_shown_with_its_job_but_not_in_a_list() {
        String large = "x".repeat(10_000);
        long id = queue.post("/jobs", Map.of("jobs", List.of(Map.of("payload", large))))
                .number("/ids/0");

        assertThat(queue.jobs("").get(0).get("payload").isNull()).isTrue();
        assertThat(admin.get(queue.path + "/jobs/" + id).text("/payload")).isEqualTo(large);
    }

    @Test
    void a_page_of_large_jobs_ends_early_and_leaves_none_out() {
        var jobs = Collections.nCopies(300, Map.of("payload", "x".repeat(8_000)));
        queue.post("/jobs", Map.of("jobs", jobs)).expect(201);

        assertThat(admin.get(queue.path + "/jobs?limit=500").items().size()).isBetween(250, 299);
        assertThat(queue.jobs("").stream().map(job -> job.get("id")))
                .hasSize(300)
                .doesNotHaveDuplicates();
    }

    @Test
    void a_queue_tells_its_overrides_from_its_defaults_and_refuses_a_stale_change() {
        queue.add(1);
        Api asRead = admin.withHeader("If-Match", admin.get(queue.path).header("ETag"));
        queue.add(1);

        Reply limited = asRead.put(queue.path, "{\"maxAttempts\": 3}").expect(200);

        assertThat(List.of(limited.number("/defaults/maxAttempts"), limited.number("/overrides/maxAttempts")))
                .containsExactly(10L, 3L);
        assertThat(limited.at("/overrides/rateLimit").isNull()).isTrue();
        asRead.put(queue.path, "{\"maxAttempts\": 4}").expect(412, "changed_meanwhile");
        asRead.delete(queue.path).expect(412, "changed_meanwhile");
        admin.withHeader("If-Match", limited.header("ETag")).delete(queue.path).expect(204);
    }

    @Test
    void a_setting_that_is_left_out_stays_and_one_that_is_null_goes_back() {
        admin.put(queue.path, "{\"maxAttempts\": 3, \"rateLimit\": {\"max\": 10, \"perMs\": 1000}}")
                .expect(200);

        Reply paused = admin.put(queue.path, "{\"paused\": true}").expect(200);
        Reply unlimited = admin.put(queue.path, "{\"rateLimit\": null, \"maxAttempts\": null}")
                .expect(200);

        assertThat(paused.number("/maxAttempts")).isEqualTo(3);
        assertThat(paused.number("/rateLimit/max")).isEqualTo(10);
        assertThat(unlimited.at("/rateLimit").isNull()).isTrue();
        assertThat(unlimited.number("/maxAttempts")).isEqualTo(10);
        assertThat(unlimited.text("/paused")).isEqualTo("true");
        assertThat(audited("detail"))
                .containsExactly(
                        "attempts: default; rate limit: default", "paused", "attempts: 3; rate limit: 10 in 1000 ms");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"maxAttempts": 0}                          | /maxAttempts
            {"rateLimit": {"max": 0, "perMs": 1000}}    | /rateLimit/max
            {"rateLimit": {"max": 1}}                   | /rateLimit/perMs
            {"paused": "yes"}                           | /paused
            {"hasRateLimit": true}                      | /hasRateLimit
            """)
    void a_bad_setting_is_named_and_changes_nothing(String body, String pointer) {
        assertThat(admin.put(queue.path, body).expect(422).pointers()).containsExactly(pointer);

        admin.get(queue.path).expect(404);
    }

    @Test
    void waybills_own_queue_shows_its_hold_and_can_be_resumed_but_keeps_its_jobs() {
        var own = new TestQueue("waybill." + queue.name);
        admin.put(own.path, "{\"paused\": true}").expect(404);
        long id = BareService.bean(Jobs.class).add(own.name, NewJob.of("1"));
        BareService.bean(Queues.class).hold(own.name, Duration.ofHours(1), "The balance is empty.");

        assertThat(own.status().text("/holdReason")).isEqualTo("The balance is empty.");
        assertThat(admin.put(own.path, "{\"paused\": false}").expect(200).text("/heldUntil"))
                .isEmpty();
        admin.post(own.path + "/jobs/" + id + "/discard").expect(409, "not_discardable");
    }

    @Test
    void failed_jobs_are_grouped_retried_and_discarded_by_cause() {
        queue.addFailed(2, "Order " + UUID.randomUUID() + " got 502\nat line 1");
        queue.addFailed(1, "Order " + UUID.randomUUID() + " got 502");
        queue.addFailed(1, "Printer 10441 is out of paper");

        assertThat(admin.getAll("/failed-jobs/causes"))
                .filteredOn(group -> group.get("queue").asString().equals(queue.name))
                .extracting(
                        group -> group.get("count") + " " + group.get("cause").asString())
                .containsExactly("3 Order # got 502", "1 Printer # is out of paper");
        assertThat(queue.jobs("?cause=" + Api.encode("Order # got 502"))).hasSize(3);
        assertThat(admin.post(queue.path + "/jobs/retry", Map.of("cause", "Order # got 502"))
                        .number("/retried"))
                .isEqualTo(3);
        assertThat(admin.post(queue.path + "/jobs/discard", Map.of("all", true)).number("/discarded"))
                .isEqualTo(1);

        assertThat(queue.take(10).at("/jobs")).hasSize(3);
        assertThat(audited("action")).containsExactly("jobs.discard", "jobs.retry");
    }

    @Test
    void a_choice_of_failed_jobs_takes_only_what_it_names() {
        List<Long> ids = queue.addFailed(3, "no");
        String counted = queue.jobs("").stream()
                .map(job -> Instant.parse(job.get("failedAt").asString()))
                .max(Comparator.naturalOrder())
                .orElseThrow()
                .toString();
        queue.addFailed(1, "no");
        String discard = queue.path + "/jobs/discard";

        admin.post(discard, "{}").expect(422);
        assertThat(admin.post(discard, "{\"ids\": []}").number("/discarded")).isZero();
        assertThat(admin.post(discard, Map.of("ids", ids.subList(0, 1))).number("/discarded"))
                .isEqualTo(1);
        assertThat(admin.post(discard, Map.of("cause", "no", "failedUntil", counted))
                        .number("/discarded"))
                .isEqualTo(2);
    }

    @Test
    void one_job_is_retried_only_when_failed_and_discarded_unless_running() {
        String job = queue.path + "/jobs/" + queue.addFailed(1, "no").get(0);

        admin.post(job + "/retry").expect(200);
        admin.post(job + "/retry").expect(409, "not_failed");
        Reply lease = queue.take(1);
        admin.post(job + "/discard").expect(409, "not_discardable");
        queue.report("/postpone", lease, Map.of("runAt", "2999-01-01T00:00:00Z"));
        admin.post(job + "/discard").expect(200);
        admin.post(job + "/discard").expect(404);
    }

    @Test
    void a_deleted_queue_takes_its_jobs_with_it() {
        queue.addFailed(1, "no");
        queue.add(2);
        queue.take(1);

        admin.delete(queue.path).expect(204);

        admin.get(queue.path + "/jobs").expect(404);
        queue.add(1);
        assertThat(queue.jobs("")).hasSize(1);
    }

    @Test
    void viewers_and_workers_change_no_queue() {
        long id = queue.addFailed(1, "no").get(0);
        BareService.api(TestKeys.VIEWER).get(queue.path + "/jobs").expect(200);

        for (Api api : List.of(BareService.api(TestKeys.VIEWER), queue.worker)) {
            api.get(queue.path).expect(200);
            api.put(queue.path, "{\"paused\": true}").expect(403);
            api.delete(queue.path).expect(403);
            api.post(queue.path + "/jobs/" + id + "/retry").expect(403);
            api.post(queue.path + "/jobs/discard", "{\"all\": true}").expect(403);
        }
    }

    @Test
    void the_description_of_the_api_shows_a_payload_as_any_json() {
        Reply description =
                new Api(BareService.url(), TestKeys.ADMIN).get("/v3/api-docs").expect(200);

        assertThat(description.at("/components/schemas/QueueChange/properties").propertyNames())
                .containsExactlyInAnyOrder("paused", "maxAttempts", "rateLimit");
        assertThat(description
                        .at("/components/schemas/JobToAdd/properties/payload")
                        .toString())
                .doesNotContain("$ref");
    }

    private List<String> audited(String field) {
        return admin.getAll("/audit?subject=" + queue.name).stream()
                .map(entry -> entry.get(field).asString())
                .toList();
    }
}
