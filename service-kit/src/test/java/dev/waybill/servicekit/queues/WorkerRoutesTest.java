package dev.waybill.servicekit.queues;

import static dev.waybill.servicekit.queues.TestQueue.ids;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.coyote.AbstractProtocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.json.JsonMapper;

class WorkerRoutesTest {

    private final TestQueue queue = new TestQueue();

    @Test
    void a_job_is_added_leased_and_completed_once() {
        List<Long> added = queue.add(3);

        Reply lease = queue.take(2);

        assertThat(ids(lease.at("/jobs"))).isEqualTo(added.subList(0, 2));
        assertThat(lease.number("/jobs/1/payload")).isEqualTo(1);
        assertThat(lease.number("/jobs/1/attempt")).isEqualTo(1);
        assertThat(ids(queue.report("/complete", lease, Map.of()).at("/accepted")))
                .isEqualTo(added.subList(0, 2));
        assertThat(ids(queue.report("/complete", lease, Map.of()).at("/refused")))
                .isEqualTo(added.subList(0, 2));
        assertThat(queue.jobs("")).hasSize(1);
    }

    /** A claim of few jobs is answered by a shortcut, and one of many by the controller. */
    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void a_claim_completes_the_last_jobs_first_and_then_does_not_wait(int max) {
        List<Long> added = queue.add(2);
        Reply first = queue.take(1);
        assertThat(first.json().has("done")).isFalse();

        Reply second = nextAfter(first, max);
        Reply third = nextAfter(second, max);

        assertThat(ids(second.at("/done/accepted"))).isEqualTo(added.subList(0, 1));
        assertThat(ids(second.at("/jobs"))).isEqualTo(added.subList(1, 2));
        assertThat(ids(third.at("/done/accepted"))).isEqualTo(added.subList(1, 2));
        assertThat(ids(nextAfter(second, max).at("/done/refused"))).isEqualTo(added.subList(1, 2));
        assertThat(queue.jobs("")).isEmpty();
        queue.post("/next", Map.of("max", max, "done", Map.of("ids", added))).expect(422);
    }

    private Reply nextAfter(Reply lease, int max) {
        var done = Map.of("token", lease.text("/token"), "ids", ids(lease.at("/jobs")));
        return queue.post("/next", Map.of("max", max, "waitMs", 60_000, "done", done))
                .expect(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"z\":12.50,\"a\":[1e400,123456789012345678901234567890,-0.0,null,{}],\"t\":true}",
                "\"<b>Zoë</b> \\\"quoted\\\" \\\\ \\n 📦\"",
                "[]",
                "false"
            })
    void a_payload_comes_back_as_it_was_sent(String payload) {
        queue.post("/jobs", "{\"jobs\": [{\"payload\": " + payload + ", \"priority\": 0}]}")
                .expect(201);

        assertThat(queue.take(1).body()).contains("\"payload\":" + payload + ",");
    }

    @Test
    void a_repeated_add_with_a_dedupe_key_changes_nothing_even_while_the_job_runs() {
        String body = "{\"jobs\": [{\"payload\": 1, \"dedupeKey\": \"k\"}, {\"payload\": 2, \"dedupeKey\": \"k\"}]}";
        long id = queue.post("/jobs", body).expect(201).number("/ids/0");
        Reply lease = queue.take(10);

        assertThat(ids(queue.post("/jobs", body).expect(201).at("/ids"))).containsExactly(id, id);

        queue.report("/complete", lease, Map.of());
        assertThat(queue.jobs("")).isEmpty();
    }

    @Test
    void completions_that_share_a_commit_each_count_once_and_only_with_their_own_token() {
        int workers = 12;
        List<Long> added = queue.add(workers);
        List<Reply> leases = AtOnce.run(workers, worker -> queue.take(1));

        // Each job is reported twice with its token, and once with its neighbour's.
        List<List<Long>> accepted = AtOnce.run(3 * workers, call -> {
            int worker = call % workers;
            Reply holder = leases.get(call < workers ? (worker + 1) % workers : worker);
            var report = Map.of(
                    "token",
                    holder.text("/token"),
                    "ids",
                    ids(leases.get(worker).at("/jobs")));
            return ids(queue.post("/complete", report).expect(200).at("/accepted"));
        });

        assertThat(accepted.subList(0, workers)).allMatch(List::isEmpty);
        assertThat(accepted.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(added);
    }

    @Test
    void a_locked_job_holds_up_no_completion_on_another_queue() {
        var other = new TestQueue();
        long locked = other.add(1).get(0);
        Reply slow = other.take(1);
        List<Long> added = queue.add(1);
        Reply lease = queue.take(1);

        CompletableFuture<Reply> waiting = BareService.bean(TransactionOperations.class)
                .execute(transaction -> {
                    JdbcClient db = BareService.bean(JdbcClient.class);
                    db.sql("select id from messaging.jobs where id = ? for update")
                            .param(locked)
                            .query(Long.class)
                            .single();
                    var report = CompletableFuture.supplyAsync(() -> other.report("/complete", slow, Map.of()));
                    await().pollInterval(Duration.ofMillis(5))
                            .until(() -> db.sql("select exists (select from pg_locks where not granted)")
                                    .query(Boolean.class)
                                    .single());
                    assertThat(ids(queue.report("/complete", lease, Map.of()).at("/accepted")))
                            .isEqualTo(added);
                    return report;
                });

        assertThat(ids(waiting.join().at("/accepted"))).containsExactly(locked);
    }

    @Test
    void a_wait_ends_empty_and_creates_no_queue() {
        Reply reply = queue.post("/next", Map.of("waitMs", 50)).expect(200);

        assertThat(reply.at("/jobs")).isEmpty();
        assertThat(queue.worker.post(queue.path + "/next").expect(200).at("/jobs"))
                .isEmpty();
        queue.admin.get(queue.path).expect(404);
    }

    @Test
    void more_workers_can_wait_than_there_are_request_threads_or_connections() {
        int workers = 450;
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest next = HttpRequest.newBuilder(URI.create(BareService.url() + "/api/v1" + queue.path + "/next"))
                .headers("Authorization", "Bearer " + TestKeys.WORKER, "Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{\"waitMs\": 60000}"))
                .build();
        var server = (TomcatWebServer) BareService.webServer();
        var protocol = (AbstractProtocol<?>) server.getTomcat().getConnector().getProtocolHandler();

        var waits = Stream.generate(() -> http.sendAsync(next, HttpResponse.BodyHandlers.ofString()))
                .limit(workers)
                .toList();
        await().atMost(Duration.ofSeconds(40)).until(() -> protocol.getWaitingProcessorCount() >= workers);
        List<Long> added = queue.add(workers);

        assertThat(waits.stream()
                        .map(wait -> JsonMapper.shared()
                                .readTree(wait.join().body())
                                .at("/jobs/0/id")
                                .longValue()))
                .containsExactlyInAnyOrderElementsOf(added);
    }

    @Test
    void a_worker_that_lost_its_lease_is_refused_everything() {
        List<Long> added = queue.add(1);
        Reply frozen = queue.post("/next", Map.of("leaseMs", 100));
        Reply second = queue.post("/next", Map.of("waitMs", 20_000));

        for (String route : List.of("/complete", "/renew", "/fail")) {
            assertThat(ids(queue.report(route, frozen, Map.of()).at("/refused")))
                    .isEqualTo(added);
        }
        assertThat(ids(queue.post("/complete", Map.of("token", "made up", "ids", added))
                        .expect(200)
                        .at("/refused")))
                .isEqualTo(added);

        assertThat(second.number("/jobs/0/attempt")).isEqualTo(2);
        assertThat(ids(queue.report("/renew", second, Map.of("leaseMs", 60_000)).at("/accepted")))
                .isEqualTo(added);
    }

    @Test
    void a_failure_spends_an_attempt_and_a_postponement_does_not() {
        queue.add(1);

        queue.report("/postpone", queue.take(1), Map.of("runAt", "2020-01-01T00:00:00Z"));
        queue.report("/fail", queue.take(1), Map.of("error", "out of paper"));

        assertThat(queue.post("/next", Map.of("waitMs", 20_000)).number("/jobs/0/attempt"))
                .isEqualTo(2);
        assertThat(queue.jobs("").get(0).at("/errors/0/error").asString()).isEqualTo("out of paper");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /jobs     | {}                                                             | /jobs
            /jobs     | {"jobs": []}                                                   | /jobs
            /jobs     | {"jobs": [{"payload": 1}, null]}                               | /jobs/1
            /jobs     | {"jobs": [{"payload": 1}, {}]}                                 | /jobs/1/payload
            /jobs     | {"jobs": [{"payload": 1}, {"payload": {"a": "\\u0000"}}]}      | /jobs/1/payload
            /jobs     | {"jobs": [{"payload": 1}, {"payload": ["\\ud800"]}]}           | /jobs/1/payload
            /jobs     | {"jobs": [{"payload": 1}, {"payload": 1, "priority": 10}]}     | /jobs/1/priority
            /jobs     | {"jobs": [{"payload": 1}, {"payload": 1, "runAt": "noon"}]}    | /jobs/1/runAt
            /jobs     | {"jobs": [{"payload": 1}, {"payload": 1, "dedupeKey": ""}]}    | /jobs/1/dedupeKey
            /jobs     | {"jobs": [{"payload": 1, "delay": 5}]}                         | /jobs/0/delay
            /next     | {"max": 0}                                                     | /max
            /next     | {"max": 1001}                                                  | /max
            /next     | {"waitMs": -1}                                                 | /waitMs
            /next     | {"waitMs": 60001}                                              | /waitMs
            /next     | {"leaseMs": 99}                                                | /leaseMs
            /renew    | {"token": "t", "ids": [1], "leaseMs": 3600001}                 | /leaseMs
            /complete | {"ids": [1]}                                                   | /token
            /fail     | {"token": "t", "ids": [null]}                                  | /ids/0
            /postpone | {"token": "t", "ids": [1]}                                     | /runAt
            """)
    void bad_input_is_named_and_adds_nothing(String route, String body, String pointer) {
        assertThat(queue.post(route, body).expect(422).pointers()).containsExactly(pointer);

        queue.admin.get(queue.path).expect(404);
    }

    @Test
    void a_payload_may_have_256_kib_and_not_a_byte_more() {
        String largest = "é".repeat(128 * 1024 - 1);

        Reply refused =
                queue.post("/jobs", Map.of("jobs", List.of(Map.of("payload", 1), Map.of("payload", largest + "x"))));
        queue.post("/jobs", Map.of("jobs", List.of(Map.of("payload", largest)))).expect(201);

        assertThat(refused.expect(413, "too_large").pointers()).containsExactly("/jobs/1/payload");
        assertThat(queue.take(10).at("/jobs").findValuesAsString("payload")).containsExactly(largest);
    }

    @Test
    void a_bad_queue_name_is_refused_with_the_rule() {
        for (String name : List.of("two words", "a/b", "-a", "größe", "q".repeat(101))) {
            Reply reply = new TestQueue(Api.encode(name)).post("/jobs", "{\"jobs\": [{\"payload\": 1}]}");

            assertThat(reply.expect(422, "invalid_queue_name").text("/detail")).contains("letters, digits");
        }
    }

    @Test
    void waybills_own_queues_cannot_be_fed_or_claimed() {
        String own = "/queues/waybill.labels";

        queue.admin.post(own + "/jobs", "{\"jobs\": [{\"payload\": 1}]}").expect(403, "internal_queue");
        queue.admin.post(own + "/next", "{}").expect(403, "internal_queue");
        queue.admin.delete(own).expect(403, "internal_queue");
        for (String route : List.of("/complete", "/renew", "/fail")) {
            queue.admin.post(own + route, "{\"token\": \"t\", \"ids\": [1]}").expect(403, "internal_queue");
        }
    }

    @Test
    void only_workers_and_admins_take_jobs() {
        for (String key : List.of(TestKeys.SHOP, TestKeys.VIEWER)) {
            BareService.api(key).post(queue.path + "/next", "{}").expect(403, "forbidden");
            BareService.api(key)
                    .post(queue.path + "/jobs", "{\"jobs\": [{\"payload\": 1}]}")
                    .expect(403, "forbidden");
        }
    }
}
