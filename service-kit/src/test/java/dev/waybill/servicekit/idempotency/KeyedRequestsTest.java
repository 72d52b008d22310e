package dev.waybill.servicekit.idempotency;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waybill.servicekit.BareService;
import dev.waybill.servicekit.retention.Leftovers;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class KeyedRequestsTest {

    private static final String ONE_JOB = "{\"jobs\": [{\"payload\": 12.50, \"priority\": 1}]}";

    private final String key = UUID.randomUUID().toString();
    private final String queue = "/queues/" + key;
    private final Api plain = BareService.api(TestKeys.ADMIN);
    private final Api keyed = plain.withHeader("Idempotency-Key", key);
    private final JdbcClient db = BareService.bean(JdbcClient.class);

    @Test
    void more_repeats_at_once_than_there_are_connections_make_one_change_and_get_one_reply() {
        List<Reply> replies =
                AtOnce.run(30, i -> keyed.post(queue + "/jobs", ONE_JOB).expect(201));

        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        assertThat(replies).extracting(reply -> reply.header("Content-Type")).containsOnly("application/json");
        assertThat(plain.getAll(queue + "/jobs")).hasSize(1);
    }

    @Test
    void spacing_and_the_order_of_fields_are_no_part_of_the_content() {
        String first = keyed.post(queue + "/jobs", ONE_JOB).expect(201).body();

        Reply again = keyed.post(queue + "/jobs", "{\"jobs\":[{\"priority\":1,\"runAt\":null,\"payload\":12.50}]}");

        assertThat(again.expect(201).body()).isEqualTo(first);
    }

    @Test
    void a_key_is_refused_with_other_content_or_on_another_route_but_is_free_for_another_client() {
        keyed.post(queue + "/jobs", ONE_JOB).expect(201);

        keyed.post(queue + "/jobs", ONE_JOB.replace("12.50", "13")).expect(422, "idempotency_key_reused");
        keyed.post(queue + "-2/jobs", ONE_JOB).expect(422, "idempotency_key_reused");
        keyed.post(queue + "/next").expect(422, "idempotency_key_reused");
        keyed.withKey(TestKeys.WORKER).post(queue + "/jobs", ONE_JOB).expect(201);
        assertThat(plain.getAll(queue + "/jobs")).hasSize(2);
    }

    @Test
    void a_refusal_leaves_the_key_free() {
        keyed.post(queue + "/jobs/1/retry").expect(404);
        keyed.post("/messages/parked/0/replay").expect(404);

        keyed.post(queue + "/jobs", ONE_JOB).expect(201);
    }

    @Test
    void a_change_whose_key_cannot_be_stored_is_not_made() {
        db.sql("alter table service_kit.idempotency_keys add check (key <> '" + key + "')")
                .update();

        keyed.post(queue + "/jobs", ONE_JOB).expect(500);

        plain.get(queue).expect(404);
    }

    @Test
    void a_repeat_waits_for_a_long_poll_and_gets_its_lease() {
        var claim = Map.of("waitMs", 20_000);
        var first = CompletableFuture.supplyAsync(() -> keyed.post(queue + "/next", claim), this::inAThread);
        await().until(() -> rowsWhere("busy_until > now()") == 1);
        var repeat = CompletableFuture.supplyAsync(() -> keyed.post(queue + "/next", claim), this::inAThread);

        plain.post(queue + "/jobs", ONE_JOB).expect(201);
        plain.post(queue + "/jobs", ONE_JOB).expect(201);

        assertThat(repeat.join().expect(200).body())
                .isEqualTo(first.join().expect(200).body())
                .contains("\"payload\":12.50");
        assertThat(plain.post(queue + "/next").at("/jobs")).hasSize(1);
    }

    @Test
    void a_reply_that_is_too_large_is_not_kept_and_its_request_is_still_not_repeated() {
        var job = Map.of("payload", "x".repeat(250_000));
        plain.post(queue + "/jobs", Map.of("jobs", Collections.nCopies(10, job)))
                .expect(201);

        assertThat(keyed.post(queue + "/next", Map.of("max", 9)).at("/jobs")).hasSize(9);

        keyed.post(queue + "/next", Map.of("max", 9)).expect(409, "already_done");
        assertThat(rowsWhere("reply is null")).isEqualTo(1);
    }

    @Test
    void erasure_drops_a_reply_that_holds_the_customers_address() {
        String email = key + "@example.org";
        plain.post(queue + "/jobs", Map.of("jobs", List.of(Map.of("payload", email))))
                .expect(201);
        keyed.post(queue + "/next").expect(200);
        Leftovers leftovers = BareService.bean(Leftovers.class);

        leftovers.erase(List.of(UUID.randomUUID()), List.of("not-" + email));
        assertThat(keyed.post(queue + "/next").body()).contains(email);

        leftovers.erase(List.of(), List.of(email));
        keyed.post(queue + "/next").expect(409, "already_done");
    }

    @Test
    void a_key_is_forgotten_after_48_hours() {
        keyed.post(queue + "/jobs", ONE_JOB).expect(201);

        sweepAtTheAgeOf("47 hours");
        assertThat(rowsWhere("true")).isEqualTo(1);

        sweepAtTheAgeOf("49 hours");
        assertThat(rowsWhere("true")).isZero();
    }

    private void sweepAtTheAgeOf(String age) {
        db.sql("update service_kit.idempotency_keys set created_at = now() - ?::interval where key = ?")
                .params(age, key)
                .update();
        BareService.bean(IdempotencyKeys.class).forgetOldKeys();
    }

    private long rowsWhere(String condition) {
        return db.sql("select count(*) from service_kit.idempotency_keys where key = ? and " + condition)
                .param(key)
                .query(Long.class)
                .single();
    }

    private void inAThread(Runnable call) {
        new Thread(call).start();
    }
}
