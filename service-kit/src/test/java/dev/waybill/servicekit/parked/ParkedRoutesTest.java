package dev.waybill.servicekit.parked;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.Message;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.messaging.inbox.ReplayTarget;
import dev.waybill.messaging.inbox.UnusableMessage;
import dev.waybill.servicekit.BareService;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class ParkedRoutesTest {

    private static final String PARKED = "/messages/parked";
    private static final String SOURCE = "test.queue";
    private static final String NO_ORDER = "There is no order #.";
    private static final String INCURABLE = "incurable";

    private final Api admin = BareService.api(TestKeys.ADMIN);
    private final JdbcClient db = BareService.bean(JdbcClient.class);
    private final ParkedMessages parked = BareService.bean(ParkedMessages.class);

    @BeforeAll
    static void addAHandler() {
        JdbcClient db = BareService.bean(JdbcClient.class);
        db.sql("create table handled (subject text)").update();
        BareService.add(
                "testTarget",
                new ReplayTarget(
                        SOURCE,
                        batch -> batch.forEach(message -> {
                            db.sql("insert into handled values (?)")
                                    .param(message.subject())
                                    .update();
                            if (message.subject().equals(INCURABLE)) {
                                throw new UnusableMessage("It is still wrong.");
                            }
                        })));
    }

    @BeforeEach
    void startEmpty() {
        db.sql("delete from messaging.parked_messages; delete from handled; delete from service_kit.audit")
                .update();
    }

    @Test
    void a_message_is_shown_with_its_reason_and_keeps_its_bytes() {
        byte[] body = Arrays.copyOf(new byte[] {'{', (byte) 0xFF}, 5_000);
        parked.park(SOURCE, new Message("order.accepted", "one", body), "Not JSON at line 1");
        parked.park(SOURCE, new Message("order.accepted", "one", body), "Not JSON at line 12");

        Api viewer = admin.withKey(TestKeys.VIEWER);
        List<JsonNode> items = viewer.getAll(PARKED);

        assertThat(items).hasSize(1);
        Reply entry = viewer.get(PARKED + "/" + items.get(0).get("id")).expect(200);
        assertThat(entry.json()).isEqualTo(items.get(0));
        assertThat(entry.text("/reason")).isEqualTo("Not JSON at line 12");
        assertThat(entry.text("/cause")).isEqualTo("Not JSON at line #");
        assertThat(entry.number("/bodyBytes")).isEqualTo(5_000);
        assertThat(entry.text("/preview")).startsWith("{").hasSize(2_000);
        assertThat(viewer.get(PARKED + "/" + entry.number("/id") + "/body").bytes())
                .isEqualTo(body);
    }

    @Test
    void messages_that_failed_alike_share_a_cause() {
        parkOrphans(3);
        park("other", "/data/street1: must be a string");

        Reply first = admin.get(PARKED + "/causes?limit=1");
        Reply second = admin.get(PARKED + "/causes?limit=1&cursor=" + first.text("/next"));

        assertThat(first.text("/items/0/cause")).isEqualTo("/data/street1: must be a string");
        assertThat(second.text("/items/0/cause")).isEqualTo(NO_ORDER);
        assertThat(second.number("/items/0/count")).isEqualTo(3);
        assertThat(second.text("/next")).isEmpty();
        assertThat(admin.getAll(PARKED + "?cause=" + Api.encode(NO_ORDER))).hasSize(3);
    }

    @Test
    void of_ten_replays_at_once_one_handles_the_message() {
        long id = park("one", "A bug");

        var statuses =
                AtOnce.run(10, n -> admin.post(PARKED + "/" + id + "/replay").status());

        assertThat(statuses).containsOnlyOnce(200).containsOnly(200, 404);
        assertThat(handled()).containsExactly("one");
        assertThat(audit()).containsExactly("admin messages.replay 1 of the ids [" + id + "]");
    }

    @Test
    void a_message_that_fails_again_stays_with_its_new_reason() {
        long id = park(INCURABLE, "A bug");

        Reply reply = admin.post(PARKED + "/" + id + "/replay").expect(409, "replay_failed");

        assertThat(reply.text("/detail")).endsWith("It is still wrong.");
        assertThat(admin.get(PARKED + "/" + id).text("/cause")).isEqualTo("It is still wrong.");
        assertThat(handled()).isEmpty();
        assertThat(audit()).isEmpty();
    }

    @Test
    void a_whole_cause_is_replayed_around_a_message_that_fails_again() {
        park(INCURABLE, "There is no order 7.");
        parkOrphans(120);
        park("other", "A bug");

        Reply reply = admin.post(PARKED + "/replay", Map.of("cause", NO_ORDER)).expect(200);

        assertThat(reply.number("/replayed")).isEqualTo(120);
        assertThat(reply.number("/failed")).isEqualTo(1);
        assertThat(handled()).hasSize(120).doesNotHaveDuplicates();
        assertThat(subjectsLeft()).containsExactly(INCURABLE, "other");
    }

    @Test
    void a_selection_is_replayed_and_ids_that_are_gone_are_passed_over() {
        long first = park("first", "A bug");
        park("second", "A bug");
        long third = park("third", "A bug");

        Reply reply = admin.post(PARKED + "/replay", Map.of("ids", List.of(third, first, -1)))
                .expect(200);

        assertThat(reply.number("/replayed")).isEqualTo(2);
        assertThat(subjectsLeft()).containsExactly("second");
    }

    @Test
    void a_message_whose_source_has_no_handler_stays_as_it_is() {
        parked.park("elsewhere", new Message("entry", "stray", new byte[0]), "Malformed");

        assertThat(admin.post(PARKED + "/replay", Map.of("cause", "Malformed")).number("/failed"))
                .isEqualTo(1);
        assertThat(admin.get(PARKED).text("/items/0/reason")).isEqualTo("Malformed");
    }

    @Test
    void messages_are_discarded_singly_by_selection_and_by_cause() {
        long one = park("one", "A bug");
        long two = park("two", "A bug");
        park("kept", "A bug");
        parkOrphans(3);

        admin.post(PARKED + "/" + one + "/discard").expect(200);
        admin.post(PARKED + "/" + one + "/discard").expect(404, "not_found");
        assertThat(admin.post(PARKED + "/discard", Map.of("ids", List.of(one, two)))
                        .number("/discarded"))
                .isEqualTo(1);
        assertThat(admin.post(PARKED + "/discard", Map.of("cause", NO_ORDER)).number("/discarded"))
                .isEqualTo(3);

        assertThat(subjectsLeft()).containsExactly("kept");
        assertThat(handled()).isEmpty();
        assertThat(audit()).hasSize(3).startsWith("admin messages.discard 3 with the cause: " + NO_ORDER);
    }

    @Test
    void a_request_that_chooses_nothing_or_may_not_act_removes_nothing() {
        long id = park("kept", "A bug");

        admin.post(PARKED + "/discard", "{}").expect(422, "invalid");
        assertThat(admin.post(PARKED + "/discard", "{\"ids\": [null]}")
                        .expect(422)
                        .pointers())
                .containsExactly("/ids/0");
        assertThat(admin.post(PARKED + "/discard", "{\"ids\": []}").number("/discarded"))
                .isZero();
        admin.withKey(TestKeys.VIEWER).post(PARKED + "/" + id + "/discard").expect(403);
        admin.withKey(TestKeys.SHOP).get(PARKED).expect(403);

        assertThat(subjectsLeft()).containsExactly("kept");
    }

    @Test
    void large_messages_are_replayed_a_few_at_a_time() {
        for (int n = 0; n < 5; n++) {
            parked.park(SOURCE, new Message("order.accepted", "large " + n, new byte[ByteBudget.BYTES / 2]), "A bug");
        }

        Reply reply = admin.post(PARKED + "/replay", "{\"cause\": \"A bug\"}").expect(200);

        assertThat(reply.number("/replayed")).isEqualTo(5);
        assertThat(audit()).as("an entry for each transaction").hasSize(3);
    }

    @Test
    void pages_of_wordy_messages_and_audit_entries_end_early_and_leave_none_out() {
        db.sql("""
                insert into messaging.parked_messages (source, topic, subject, body, reason, digest)
                select 'test', 'order.accepted', repeat('s', 2000), repeat('b', 2000)::bytea, repeat('r', 2000), n::text::bytea
                from generate_series(1, 400) n;
                insert into service_kit.audit (actor, key_name, action, subject, detail)
                select 'admin', 'admin', 'messages.discard', 'parked messages', repeat('d', 6000) from generate_series(1, 400)
                """).update();

        for (String list : List.of(PARKED, "/audit")) {
            assertThat(admin.get(list + "?limit=500").expect(200).items().size())
                    .isBetween(300, 399);
            assertThat(admin.getAll(list).stream().map(entry -> entry.get("id")))
                    .hasSize(400)
                    .doesNotHaveDuplicates();
        }
    }

    private long park(String subject, String reason) {
        parked.park(SOURCE, new Message("order.accepted", subject, new byte[0]), reason);
        return db.sql("select max(id) from messaging.parked_messages")
                .query(Long.class)
                .single();
    }

    private void parkOrphans(int count) {
        Stream.generate(UUID::randomUUID)
                .limit(count)
                .forEach(id -> park(id.toString(), "There is no order " + id + "."));
    }

    private List<String> handled() {
        return db.sql("select subject from handled").query(String.class).list();
    }

    private List<String> subjectsLeft() {
        return admin.getAll(PARKED).stream()
                .map(entry -> entry.get("subject").asString())
                .toList();
    }

    private List<String> audit() {
        return admin.getAll("/audit").stream()
                .map(entry -> Stream.of("actor", "action", "detail")
                        .map(field -> entry.get(field).asString())
                        .collect(joining(" ")))
                .toList();
    }
}
