package dev.waybill.orders.webhook;

import static dev.waybill.orders.OrderDraft.anOrder;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.orders.ConnectedShop;
import dev.waybill.orders.Receiver;
import dev.waybill.orders.Receiver.Received;
import dev.waybill.orders.Shop;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.secrets.SecretBox;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class WebhooksTest {

    private final Shop shop = ConnectedShop.SHOP;
    private final Api api = shop.api();
    private final String sku = shop.product(1000);

    @AutoClose
    private final Receiver receiver = new Receiver();

    @AfterEach
    void deleteTheEndpoints() {
        api.getAll("/webhooks")
                .forEach(endpoint ->
                        api.delete("/webhooks/" + endpoint.get("id").asString()).expect(204));
    }

    @Test
    void an_endpoint_gets_the_events_that_it_chose_and_the_library_verifies_them() throws Exception {
        Reply endpoint = add(receiver.start(), "order.shipped");
        String order = shop.placed(anOrder().line(sku, 1).with("/customer/name", "Zoë 李"));

        shop.delivery().report(order, ShipmentStatus.IN_TRANSIT);

        Received event = receiver.await(1).get(0);
        new Webhook(endpoint.text("/secret")).verify(event.body(), event.headers());
        assertThat(event.text("/type")).isEqualTo("order.shipped");
        assertThat(event.body()).doesNotContain("\"parcel\"");
        assertThat(event.text("/data/id")).isEqualTo(order);
        assertThat(event.text("/data/customer/name")).isEqualTo("Zoë 李");
        assertThat(awaitDeliveries(endpoint, "delivered", 1).get(0).get("id").asString())
                .isEqualTo(event.header("webhook-id"));
        assertThat(api.get(path(endpoint) + "/deliveries").items()).hasSize(1);
        assertThat(api.get(path(endpoint)).body() + api.get("/webhooks").body()).doesNotContain("whsec_");
    }

    @Test
    void an_event_names_its_parcel_where_the_order_has_several() {
        add(receiver.start(), "order.parcel_shipped", "order.shipped");
        String order = shop.placed(anOrder().line(sku, 2));
        shop.delivery().split(order, sku, 1);

        shop.delivery().report(order, 2, ShipmentStatus.IN_TRANSIT);
        shop.delivery().report(order, 1, ShipmentStatus.IN_TRANSIT);

        assertThat(receiver.await(3))
                .extracting(
                        event -> event.text("/type"),
                        event -> event.text("/parcel"),
                        event -> event.text("/data/status"))
                .containsExactlyInAnyOrder(
                        tuple("order.parcel_shipped", "2", "partly_shipped"),
                        tuple("order.parcel_shipped", "1", "shipped"),
                        tuple("order.shipped", "", "shipped"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"changed", "backordered", "parcel_shipped", "parcel_delivered", "return_received"})
    void an_endpoint_can_choose_each_event_about_parcels(String event) {
        assertThat(add(receiver, "order." + event).text("/events/0")).isEqualTo("order." + event);
    }

    @Test
    void both_secrets_sign_during_a_rotation_and_only_the_new_one_afterwards() throws Exception {
        Reply endpoint = add(receiver.start());
        var before = new Webhook(endpoint.text("/secret"));
        var after = new Webhook(
                api.post(path(endpoint) + "/rotate-secret").expect(200).text("/secret"));

        api.post(path(endpoint) + "/test").expect(202);
        Received during = receiver.await(1).get(0);
        shop.db()
                .sql("update webhook_endpoints set previous_secret_until = now()")
                .update();
        api.post(path(endpoint) + "/test").expect(202);
        Received later = receiver.await(2).get(1);

        assertThat(during.text("/type")).isEqualTo("webhook.test");
        before.verify(during.body(), during.headers());
        after.verify(during.body(), during.headers());
        after.verify(later.body(), later.headers());
        assertThatThrownBy(() -> before.verify(later.body(), later.headers()))
                .isInstanceOf(WebhookVerificationException.class);
    }

    @Test
    void a_secret_that_was_stored_readable_is_sealed_at_the_next_start_and_signs_as_before() throws Exception {
        Reply endpoint = add(receiver.start());
        assertThat(storedSecret()).doesNotContain("whsec_");
        storeSecret(endpoint.text("/secret"));

        shop.bean(SigningSecrets.class).sealTheReadable();
        api.post(path(endpoint) + "/test").expect(202);

        Received event = receiver.await(1).get(0);
        new Webhook(endpoint.text("/secret")).verify(event.body(), event.headers());
        assertThat(storedSecret()).doesNotContain("whsec_");
    }

    @Test
    void under_a_wrong_key_an_event_waits_with_the_reason_and_arrives_once_the_secret_is_replaced() throws Exception {
        Reply endpoint = add(receiver.start());
        storeSecret(new SecretBox("another".repeat(5)).seal(endpoint.text("/secret")));
        place(1);
        eventually(() -> assertThat(api.get(path(endpoint) + "/deliveries").text("/items/0/lastError"))
                .contains("waybill.secret-key"));

        String secret = api.post(path(endpoint) + "/rotate-secret").expect(200).text("/secret");
        api.post(path(endpoint) + "/resend-failed").expect(202);

        Received event = receiver.await(1).get(0);
        new Webhook(secret).verify(event.body(), event.headers());
    }

    @Test
    void events_sent_while_the_receiver_is_down_all_arrive_afterwards() {
        Reply endpoint = add(receiver);
        List<String> orders = place(40);
        eventually(() -> assertThat(api.getAll(path(endpoint) + "/deliveries"))
                .allMatch(delivery -> delivery.get("attempts").asInt() > 0));

        receiver.start();

        assertThat(receiver.await(40))
                .extracting(event -> event.text("/data/id"))
                .containsExactlyInAnyOrderElementsOf(orders);
        List<JsonNode> attempts = api.getAll(
                path(endpoint, awaitDeliveries(endpoint, "delivered", 40).get(0)) + "/attempts");
        assertThat(attempts.get(0).get("error").asString()).contains("no connection");
        assertThat(attempts.get(attempts.size() - 1).get("httpStatus").asInt()).isEqualTo(204);
    }

    @Test
    void a_slow_endpoint_does_not_delay_another() {
        try (var silent = new Receiver().answering(Receiver.silence()).start()) {
            Reply slow = add(silent);
            add(receiver.start());

            place(100);

            receiver.await(100);
            assertThat(api.getAll(path(slow) + "/deliveries"))
                    .hasSize(100)
                    .allMatch(delivery -> delivery.get("attempts").asInt() == 0);
        }
    }

    @Test
    void after_the_last_attempt_a_delivery_has_failed_and_can_be_resent_under_its_id() {
        Reply endpoint = add(receiver.answering(Receiver.status(500)).start());
        String queue = Endpoint.queueOf(UUID.fromString(endpoint.text("/id")));
        shop.bean(Queues.class).setPaused(queue, true);
        String order = place(1).get(0);
        shop.db()
                .sql("update webhook_deliveries set attempts = 9 where order_id = ?::uuid")
                .param(order)
                .update();
        shop.bean(Queues.class).setPaused(queue, false);
        JsonNode failed = awaitDeliveries(endpoint, "failed", 1).get(0);
        receiver.answering(Receiver.status(200));

        api.post(path(endpoint, failed) + "/resend").expect(202);

        awaitDeliveries(endpoint, "delivered", 1);
        assertThat(failed.get("lastError").asString()).contains("HTTP 500");
        assertThat(receiver.await(2))
                .extracting(event -> event.header("webhook-id"))
                .containsOnly(failed.get("id").asString());
    }

    @Test
    void a_wait_that_the_receiver_asks_for_is_kept_until_an_operator_resends() {
        Reply endpoint = add(receiver.start().answering(exchange -> {
            exchange.getResponseHeaders().add("Retry-After", "3600");
            exchange.sendResponseHeaders(429, -1);
        }));
        place(1);
        eventually(() -> assertThat(
                        Instant.parse(api.get(path(endpoint) + "/deliveries").text("/items/0/nextAttemptAt")))
                .isAfter(Instant.now().plusSeconds(3000)));
        receiver.answering(Receiver.status(200));

        assertThat(api.post(path(endpoint) + "/resend-failed").expect(202).number("/count"))
                .isEqualTo(1);

        awaitDeliveries(endpoint, "delivered", 1);
        assertThat(receiver.received()).hasSize(2);
    }

    @Test
    void gone_disables_an_endpoint_until_an_operator_enables_it() {
        Reply endpoint = add(receiver.answering(Receiver.status(410)).start());
        place(1);
        awaitDeliveries(endpoint, "failed", 1);

        place(1);

        assertThat(api.get(path(endpoint)).text("/disabledReason")).contains("410");
        assertThat(api.get(path(endpoint) + "/unsent").number("/waiting")).isEqualTo(2);
        api.post(path(endpoint) + "/test").expect(409, "endpoint_disabled");
        receiver.answering(Receiver.status(200));
        api.put(path(endpoint), Map.of("url", receiver.url())).expect(200);
        place(1);
        awaitDeliveries(endpoint, "delivered", 1);
        assertThat(receiver.received()).hasSize(2);
        api.post(path(endpoint) + "/resend-failed").expect(202);
        awaitDeliveries(endpoint, "delivered", 3);
    }

    @Test
    void the_events_that_a_disabled_endpoint_chose_are_kept_and_sent_on_request() {
        Reply endpoint = add(receiver.start());
        setEnabled(endpoint, false, "order.accepted");
        List<String> orders = place(3);
        api.post("/orders/" + orders.get(0) + "/cancel").expect(202);
        api.post(path(endpoint) + "/resend-failed").expect(409, "endpoint_disabled");
        setEnabled(endpoint, true, "order.accepted");

        assertThat(api.get(path(endpoint) + "/unsent").number("/waiting")).isEqualTo(3);
        assertThat(receiver.received()).isEmpty();
        assertThat(api.post(path(endpoint) + "/resend-failed").number("/count")).isEqualTo(3);

        assertThat(receiver.await(3))
                .extracting(event -> event.text("/data/id"))
                .containsExactlyInAnyOrderElementsOf(orders);
        assertThat(api.get(path(endpoint) + "/unsent").number("/waiting")).isZero();
    }

    @Test
    void large_events_go_fewer_at_a_time_and_each_arrives_once() {
        Reply endpoint = add(receiver.start(), "order.accepted");
        UUID id = UUID.fromString(endpoint.text("/id"));
        shop.bean(Queues.class).setPaused(Endpoint.queueOf(id), true);
        String body = "{\"data\": \"" + "x".repeat(200_000) + "\"}";
        List<Deliveries.New> large = Stream.generate(
                        () -> new Deliveries.New(Ids.next(), "order.held", null, body, null))
                .limit(20)
                .toList();
        Deliveries deliveries = shop.bean(Deliveries.class);
        deliveries.add(id, large);

        assertThat(deliveries
                        .due(large.stream().map(Deliveries.New::id).toList())
                        .rows())
                .hasSize(2);
        shop.bean(Queues.class).setPaused(Endpoint.queueOf(id), false);

        assertThat(awaitDeliveries(endpoint, "delivered", 20))
                .allMatch(delivery -> delivery.get("attempts").asInt() == 1);
        assertThat(receiver.received()).hasSize(20);
    }

    @Test
    void an_erasure_reaches_the_events_that_are_kept() {
        Reply endpoint = add(receiver.start());
        setEnabled(endpoint, false, "order.accepted");
        String order = shop.placed(anOrder().line(sku, 1).with("/customer/name", "Forgettable Fay"));
        shop.delivery().report(order, ShipmentStatus.DELIVERED);
        shop.awaitStatus(order, "delivered");

        api.post("/erasures", Map.of("orderIds", List.of(order))).expect(200);
        setEnabled(endpoint, true, "order.accepted");
        api.post(path(endpoint) + "/resend-failed").expect(202);

        assertThat(receiver.await(1).get(0).body()).contains(order).doesNotContain("Forgettable");
    }

    @Test
    void events_that_are_forgotten_unsent_are_counted() {
        Reply endpoint = add(receiver);
        for (String status : List.of("failed", "failed", "delivered")) {
            shop.db()
                    .sql(
                            "insert into webhook_deliveries (id, endpoint_id, status, event, body) values (?, ?::uuid, ?, 'order.held', '{}')")
                    .params(Ids.at(Instant.now().minus(Duration.ofDays(31))), endpoint.text("/id"), status)
                    .update();
        }

        shop.bean(DeliveryLog.class).forgetOld();

        Reply unsent = api.get(path(endpoint) + "/unsent");
        assertThat(List.of(unsent.number("/waiting"), unsent.number("/notKept")))
                .containsExactly(0L, 2L);
        assertThat(unsent.at("/notKeptUntil").isNull()).isFalse();
    }

    @Test
    void the_first_endpoint_is_owed_the_very_next_change_on_another_instance() {
        Api one = Shop.shared().api();
        Shop other = Shop.twin();
        String mug = other.product(100);
        for (int round = 0; round < 5; round++) {
            other.placed(anOrder().line(mug, 1));
            String path =
                    path(one.post("/webhooks", Map.of("url", receiver.url())).expect(201));

            String order = other.placed(anOrder().line(mug, 1));

            String deliveries = one.get(path + "/deliveries").body();
            one.delete(path).expect(204);
            assertThat(deliveries).contains(order);
        }
    }

    @Test
    void without_the_setting_a_loopback_endpoint_is_not_called() {
        Api strict = Shop.shared().api();
        String path =
                path(strict.post("/webhooks", Map.of("url", receiver.start().url(), "events", List.of("order.lost")))
                        .expect(201));

        String delivery = strict.post(path + "/test").expect(202).text("/id");

        eventually(() -> assertThat(strict.get(path + "/deliveries/" + delivery).text("/lastError"))
                .contains("waybill.webhooks.allowed-networks"));
        assertThat(receiver.received()).isEmpty();
        strict.delete(path).expect(204);
    }

    @Test
    void a_deleted_endpoint_leaves_no_queue_and_its_log_is_forgotten_in_time() {
        Reply endpoint = add(receiver);
        UUID id = UUID.fromString(endpoint.text("/id"));
        place(1);
        UUID old = Ids.at(Instant.now().minus(Duration.ofDays(31)));
        shop.db()
                .sql("insert into webhook_deliveries (id, endpoint_id, event, body) values (?, ?, 'order.held', '{}')")
                .params(old, id)
                .update();
        shop.bean(DeliveryLog.class).forgetOld();
        assertThat(api.getAll(path(endpoint) + "/deliveries")).hasSize(2);

        api.delete(path(endpoint)).expect(204);
        shop.bean(DeliveryLog.class).forgetOld();

        api.get(path(endpoint)).expect(404);
        assertThat(shop.bean(Queues.class).exists(Endpoint.queueOf(id))).isFalse();
        assertThat(shop.db()
                        .sql("select id from webhook_deliveries where endpoint_id = ?")
                        .param(id)
                        .query(UUID.class)
                        .list())
                .hasSize(1)
                .doesNotContain(old);
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1/hook, order.shipped, /url, https://",
        "ftp://127.0.0.1/hook, order.shipped, /url, https://",
        "http://ada:secret@127.0.0.1/hook, order.shipped, /url, password",
        "http://127.0.0.1/my hook, order.shipped, /url, not a URL",
        "http://127.0.0.1:99999/hook, order.shipped, /url, port",
        "http://127.0.0.1/hook, shipped, /events/0, order.shipped"
    })
    void a_wrong_endpoint_is_refused_with_its_cause(String url, String event, String pointer, String hint) {
        Reply reply = api.post("/webhooks", Map.of("url", url, "events", List.of(event)))
                .expect(422);

        assertThat(reply.pointers()).containsExactly(pointer);
        assertThat(reply.text("/detail")).contains(hint);
    }

    @Test
    void only_an_admin_adds_an_endpoint() {
        api.withKey(TestKeys.SHOP)
                .post("/webhooks", Map.of("url", receiver.url()))
                .expect(403);
        api.withKey(TestKeys.VIEWER).get("/webhooks").expect(200);
    }

    private Reply add(Receiver target, String... events) {
        return api.post("/webhooks", Map.of("url", target.url(), "events", List.of(events)))
                .expect(201);
    }

    private void setEnabled(Reply endpoint, boolean enabled, String... events) {
        api.put(path(endpoint), Map.of("url", receiver.url(), "enabled", enabled, "events", List.of(events)))
                .expect(200);
    }

    private List<String> place(int count) {
        var orders = Collections.nCopies(count, anOrder().line(sku, 1).json());
        return api.post("/orders/batch", Map.of("orders", orders)).expect(200).items().stream()
                .map(item -> item.at("/order/id").asString())
                .toList();
    }

    private List<JsonNode> awaitDeliveries(Reply endpoint, String status, int count) {
        String list = path(endpoint) + "/deliveries?status=" + status;
        eventually(() -> assertThat(api.getAll(list)).hasSize(count));
        return api.getAll(list);
    }

    private static String path(Reply endpoint) {
        return "/webhooks/" + endpoint.text("/id");
    }

    private static String path(Reply endpoint, JsonNode delivery) {
        return path(endpoint) + "/deliveries/" + delivery.get("id").asString();
    }

    private String storedSecret() {
        return shop.db()
                .sql("select secret from webhook_endpoints")
                .query(String.class)
                .single();
    }

    private void storeSecret(String text) {
        shop.db().sql("update webhook_endpoints set secret = ?").param(text).update();
    }
}
