package dev.waybill.orders.order;

import static dev.waybill.orders.OrderDraft.anOrder;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.orders.Shop;
import dev.waybill.orders.erasure.EraseCustomers;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.support.TransactionOperations;
import tools.jackson.databind.JsonNode;

class ErasureTest {
    private final Shop shop = Shop.shared();
    private final String mug = shop.product(10);
    private final String email = Shop.unique("erasable") + "@example.org";

    @Test
    void only_the_named_customer_is_erased_and_their_request_can_still_be_repeated() {
        Api keyed = shop.api().withHeader("Idempotency-Key", mug);
        var theirs = anOrder()
                .with("/customer/email", email)
                .with("/reference", mug)
                .line(mug, 1)
                .json();
        String id = keyed.post("/orders", theirs).expect(201).text("/id");
        String lookalike = delivered("not-" + email);
        shop.delivery().report(id, ShipmentStatus.DELIVERED);

        Reply reply = erase(Map.of("email", email.toUpperCase(Locale.ROOT))).expect(200);

        assertThat(reply.at("/orderIds").valueStream().map(JsonNode::asString)).containsExactly(id);
        assertThat(shop.order(id).body())
                .doesNotContain(email, "Ada", "Main St", "04101")
                .contains("12.50", "\"US\"");
        assertThat(shop.order(lookalike).body()).contains(email);
        assertThat(keyed.post("/orders", theirs).expect(201).body())
                .contains(id)
                .doesNotContain(email);
        assertThat(shop.api().post("/orders", theirs).expect(200).text("/erasedAt"))
                .isNotEmpty();
        Shop.eventually(() -> assertThat(shop.delivery().topics(id)).endsWith("order.erased"));
    }

    @Test
    void nothing_is_erased_while_one_of_their_orders_is_open() {
        String closed = delivered(email);
        String open = shop.placed(anOrder().with("/customer/email", email).line(mug, 1));

        assertThat(erase(Map.of("email", email)).expect(409, "order_open").text("/detail"))
                .contains(open);
        assertThat(shop.order(closed).body()).contains(email);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"timeline", "sms_messages", "webhook_deliveries", "sale_entries", "service_kit.idempotency_keys"
            })
    void each_feature_can_find_an_orders_copies_through_an_index(String table) {
        List<String> plan = shop.bean(TransactionOperations.class).execute(transaction -> {
            shop.db().sql("set local enable_seqscan = off").update();
            return shop.db()
                    .sql("explain select * from " + table + " where order_id = any (array['" + UUID.randomUUID()
                            + "'::uuid])")
                    .query(String.class)
                    .list();
        });

        assertThat(plan).anyMatch(step -> step.contains("Index Cond: (order_id"));
    }

    @Test
    void a_request_must_name_somebody() {
        erase(Map.of()).expect(422);
        assertThat(erase(Map.of("phone", "+1")).expect(422).pointers()).containsExactly("/phone");
        assertThat(erase(Map.of("orderIds", List.of(UUID.randomUUID())))
                        .expect(422)
                        .pointers())
                .containsExactly("/orderIds");
    }

    @Test
    void retention_erases_the_closed_orders_that_are_old_enough() {
        String old = delivered(email);
        String open = shop.placed(anOrder().line(mug, 1));
        String recent = delivered(email);

        shop.bean(EraseCustomers.class)
                .erasePlacedBefore(Instant.parse(shop.order(recent).text("/createdAt")));

        assertThat(Stream.of(old, open, recent)
                        .filter(id -> !shop.order(id).text("/erasedAt").isEmpty()))
                .containsExactly(old);
    }

    @Test
    void an_order_that_was_cancelled_on_hold_is_erased_without_waiting_for_delivery() {
        String id = shop.placed(anOrder()
                .with("/holdUntil", Instant.now().plusSeconds(3600).toString())
                .line(mug, 1));
        shop.api().post("/orders/" + id + "/cancel").expect(202);

        erase(Map.of("orderIds", List.of(id))).expect(200);

        assertThat(shop.order(id).text("/customer/name")).isEqualTo("Erased");
        assertThat(shop.db()
                        .sql("select ask_at is null from order_states where order_id = ?::uuid")
                        .param(id)
                        .query(Boolean.class)
                        .single())
                .isTrue();
    }

    @Test
    void jobs_and_parked_messages_of_a_similar_address_are_kept() {
        String jobs = "/queues/" + Shop.unique("mail").toLowerCase(Locale.ROOT) + "/jobs";
        String cause = "Refused for " + mug.replace('-', '_');
        for (String address : List.of(email.toUpperCase(Locale.ROOT), "not-" + email)) {
            String payload = "{\"email\":\"" + address + "\"}";
            shop.api().post(jobs, "{\"jobs\":[{\"payload\":" + payload + "}]}").expect(201);
            shop.bean(ParkedMessages.class).park("test", new Message("test", "", payload.getBytes(UTF_8)), cause);
        }

        erase(Map.of("email", email)).expect(200);

        assertThat(shop.api().getAll(jobs)).singleElement().asString().contains("not-" + email);
        assertThat(shop.api().getAll("/messages/parked?cause=" + Api.encode(cause)))
                .singleElement()
                .asString()
                .contains("not-" + email);
        shop.api().post("/messages/parked/discard", Map.of("cause", cause)).expect(200);
    }

    @ParameterizedTest
    @CsvSource({"(202) 555-0181, 0181", "+12025550182, 0182", "1 202 555 0183, 0183"})
    void a_number_is_found_in_any_form_and_one_that_ends_alike_is_not(String typed, String line) {
        List<String> theirs = List.of(
                closed("+1202555" + line, "US"), closed("(202) 555-" + line, "US"), closed("+1 202-555-" + line, "IE"));
        closed("(303) 555-" + line, "US");
        closed("+44202555" + line, "GB");

        assertThat(erasedBy(typed)).containsExactlyInAnyOrderElementsOf(theirs);
    }

    @Test
    void a_number_in_another_script_is_found() {
        String id = closed("０９０－１２３４－５６７１", "JP");

        assertThat(erasedBy("+81 90 1234 5671")).containsExactly(id);
    }

    @Test
    void a_pasted_number_and_one_with_a_retired_prefix_are_found_by_their_one_form() {
        String pasted = closed("+1\u202F202\u2011555\u20110197", "US");
        String mexican = closed("+52 1 55 5555 0197", "US");

        assertThat(erasedBy("+12025550197")).containsExactly(pasted);
        assertThat(erasedBy("+525555550197")).containsExactly(mexican);
    }

    @Test
    void a_national_number_that_two_countries_have_erases_nobody() {
        String french = closed("06 12 34 56 71", "FR");
        closed("06 12345671", "NL");

        assertThat(erase(Map.of("phone", "0612345671"))
                        .expect(422, "ambiguous_phone")
                        .text("/detail"))
                .contains("+33 6 12 34 56 71", "+31 6 12345671");
        assertThat(erasedBy("+33612345671")).containsExactly(french);
    }

    @Test
    void jobs_and_parked_messages_go_whichever_form_of_the_number_they_hold() {
        closed("202.555.0184", "US");
        String jobs = "/queues/" + Shop.unique("calls").toLowerCase(Locale.ROOT) + "/jobs";
        String cause = "Refused for " + mug.replace('-', '_');
        for (String number : List.of("+12025550184", "1 (202) 555 01 84", "+13035550184")) {
            String payload = "{\"to\":\"" + number + "\"}";
            shop.api().post(jobs, "{\"jobs\":[{\"payload\":" + payload + "}]}").expect(201);
            shop.bean(ParkedMessages.class).park("test", new Message("test", "", payload.getBytes(UTF_8)), cause);
        }

        assertThat(erasedBy("(202) 555-0184")).hasSize(1);

        assertThat(shop.api().getAll(jobs)).singleElement().asString().contains("+13035550184");
        assertThat(shop.api().getAll("/messages/parked?cause=" + Api.encode(cause)))
                .singleElement()
                .asString()
                .contains("+13035550184");
        shop.api().post("/messages/parked/discard", Map.of("cause", cause)).expect(200);
    }

    private String closed(String phone, String country) {
        String id = shop.placed(anOrder()
                .with("/customer/phone", phone)
                .with("/shipTo/country", country)
                .with("/holdUntil", Instant.now().plusSeconds(3600).toString())
                .line(mug, 1));
        shop.api().post("/orders/" + id + "/cancel").expect(202);
        return id;
    }

    private List<String> erasedBy(String phone) {
        return erase(Map.of("phone", phone))
                .expect(200)
                .at("/orderIds")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    private String delivered(String address) {
        String id = shop.placed(anOrder().with("/customer/email", address).line(mug, 1));
        shop.delivery().report(id, ShipmentStatus.DELIVERED);
        return id;
    }

    private Reply erase(Map<String, ?> who) {
        return shop.api().post("/erasures", who);
    }
}
