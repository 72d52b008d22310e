package dev.waybill.orders.order;

import static dev.waybill.orders.OrderDraft.anOrder;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
                        .sql("select ask_at is null from orders where id = ?::uuid")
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

    private String delivered(String address) {
        String id = shop.placed(anOrder().with("/customer/email", address).line(mug, 1));
        shop.delivery().report(id, ShipmentStatus.DELIVERED);
        return id;
    }

    private Reply erase(Map<String, ?> who) {
        return shop.api().post("/erasures", who);
    }
}
