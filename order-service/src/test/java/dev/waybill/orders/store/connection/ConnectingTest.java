package dev.waybill.orders.store.connection;

import static dev.waybill.orders.ConnectedShop.SHOP;
import static dev.waybill.orders.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.messaging.jobs.Queues;
import dev.waybill.orders.Receiver;
import dev.waybill.orders.Shop;
import dev.waybill.orders.store.Connected;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Units;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ConnectingTest {

    @AutoClose
    private final Connected store = new Connected();

    private final Api api = SHOP.api();

    @Test
    void a_new_store_shows_what_it_would_take_and_takes_nothing() {
        store.keeper.place(store.usual());
        store.keeper.place(store.usual().payment(NewOrder.Payment.UNPAID));
        store.keeper.place(store.usual().with(NewOrder.Trait.PICK_UP));
        store.keeper.place(store.usual().to(Recipient.ADA.street("")));

        List<JsonNode> preview = api.getAll(store.path() + "/preview?limit=1");

        assertThat(preview)
                .extracting(order -> order.get("action").asString())
                .containsExactly("take", "leave", "leave", "problem");
        assertThat(preview.get(3).get("reason").asString()).contains("The street must not be blank");
        assertThat(store.view().text("/status")).isEqualTo("preview");
        assertThat(store.orders()).isEmpty();
        api.get("/products/" + store.mug).expect(404);
        api.post(store.path() + "/sync").expect(409, "not_active");
    }

    @Test
    void its_credentials_are_neither_shown_nor_stored_as_they_are() {
        String row = SHOP.db()
                .sql("select stores::text from stores where id = ?::uuid")
                .param(store.id)
                .query(String.class)
                .single();

        assertThat(List.of(row, store.view().body()))
                .noneMatch(text -> text.contains(store.keeper.secret()) || text.contains(store.keeper.key()));
    }

    @Test
    void a_wrong_key_or_address_is_refused_with_its_cause() {
        assertThat(connectWith("secret", "cs_wrong")
                        .expect(422, "store_refused")
                        .text("/detail"))
                .contains("/key", "refused the key", "HTTPS");
        assertThat(connectWith("url", store.keeper.sandboxUrl() + "/nothing")
                        .expect(422, "store_refused")
                        .text("/detail"))
                .contains("/url");
        assertThat(connectWith("url", "ftp://127.0.0.1").expect(422).text("/detail"))
                .contains("https://");
        connectWith("name", "a/b").expect(422, "invalid");
    }

    @Test
    void a_key_that_may_only_read_is_refused_before_any_tracking_depends_on_it() {
        store.keeper.mishap(Mishap.READ_ONLY_KEY);

        assertThat(api.post("/stores", store.request())
                        .expect(422, "store_refused")
                        .text("/detail"))
                .contains("/key", "Read/Write");
    }

    @Test
    void a_private_address_is_not_called_unless_its_network_is_allowed() {
        try (Receiver own = new Receiver().start()) {
            Map<String, String> request = store.request();
            request.put("url", own.url());

            Reply refused = Shop.shared().api().post("/stores", request).expect(422, "store_refused");

            assertThat(refused.text("/detail")).contains("waybill.webhooks.allowed-networks");
            assertThat(own.received()).isEmpty();
        }
    }

    @Test
    void a_store_is_connected_once_and_knows_its_orders_when_it_comes_back() {
        long order = store.keeper.place(store.usual());
        String id = store.start().taken(order);
        connectWith("url", store.keeper.url() + "/wp-admin/").expect(409, "already_connected");

        api.delete(store.path()).expect(204);
        api.get(store.path()).expect(404);
        connectWith("name", "other").expect(409, "already_connected");
        store.keeper.cancel(order);

        assertThat(api.post("/stores", store.request()).expect(201).text("/id")).isEqualTo(store.id);
        store.start();
        SHOP.awaitStatus(id, "cancel_pending");
    }

    @Test
    void a_change_of_credentials_is_bound_to_the_version_that_was_read() {
        Api stale = api.withHeader("If-Match", store.view().header("ETag"));
        var credentials = Map.of("key", store.keeper.key(), "secret", store.keeper.secret());

        stale.put(store.path() + "/credentials", credentials).expect(200);

        stale.put(store.path() + "/credentials", credentials).expect(412, "changed_meanwhile");
    }

    @Test
    void other_credentials_are_used_although_a_restore_has_given_them_a_version_that_was_seen_before() {
        api.get(store.path() + "/preview").expect(200);

        SHOP.db()
                .sql("update stores set sealed_secret = sealed_key where id = ?::uuid")
                .param(store.id)
                .update();

        assertThat(api.get(store.path() + "/preview").body()).contains("refused the key");
    }

    @Test
    void a_first_connection_reads_no_old_order_and_shows_its_progress() {
        store.keeper.seed(100_000, 250);
        long old = store.keeper.place(store.usual().createdAt(Instant.now().minus(Duration.ofDays(30))));
        long recent = store.keeper.place(store.usual());

        api.post(
                        store.path() + "/start",
                        Map.of("since", Instant.now().minus(Duration.ofDays(1)).toString()))
                .expect(202);

        eventually(() ->
                assertThat(store.view().json().at("/progress/done").asBoolean()).isTrue());
        store.taken(recent);
        store.awaitQuiet();
        assertThat(store.view().number("/progress/productsRead")).isEqualTo(252);
        assertThat(store.orders())
                .noneMatch(order -> order.at("/source/id").asString().equals("" + old));
        assertThat(store.keeper.ledger().ordersRead()).isLessThan(2000);

        api.post(store.path() + "/start", Map.of("since", Instant.EPOCH.toString()))
                .expect(202);
        store.taken(old);
    }

    @Test
    void what_happens_during_a_pause_catches_up() {
        api.post(store.start().path() + "/pause").expect(202);
        long order = store.keeper.place(store.usual());
        assertThat(store.view().text("/status")).isEqualTo("paused");

        store.start().taken(order);
        assertThat(api.get("/audit?subject=" + store.id).text("/items/0/changes/0/from"))
                .isEqualTo("Paused");
    }

    @Test
    void a_signed_webhook_has_its_order_read_and_any_other_is_refused() {
        String secret = api.post(store.path() + "/webhook-secret").expect(200).text("/secret");
        String path = store.start().view().text("/webhook/path");
        Api caller = new Api(SHOP.url(), "none").withoutKey();
        SHOP.bean(Queues.class).setPaused(StoreJobs.WALKS + store.id, true);
        store.keeper.webhook(SHOP.url() + path, secret);

        store.taken(store.keeper.place(NewOrder.of(Units.of(store.mug, 1))));

        assertThat(store.view().json().at("/webhook/lastAt").isString()).isTrue();
        caller.withHeader("X-WC-Webhook-Signature", "AAAA")
                .post(path, Map.of("id", 1))
                .expect(401, "bad_signature");
        caller.withHeader("Content-Type", "application/x-www-form-urlencoded")
                .post(path, "webhook_id=1")
                .expect(200);
    }

    @ParameterizedTest
    @CsvSource({
        "REVOKED_KEY, credentials, refused the key",
        "DOWN, unavailable, ''",
        "FATAL_ERROR, unavailable, 500",
        "LOGIN_PAGE, unreadable, web page",
        "PHP_WARNING, unreadable, PHP warning",
        "REDIRECT, unreadable, redirects",
        "HUGE_REPLY, unreadable, larger than 4 MB"
    })
    void a_store_that_cannot_be_read_is_reported_once_and_catches_up(Mishap mishap, String cause, String words) {
        store.start().awaitQuiet();
        eventually(() ->
                assertThat(store.view().json().at("/progress/done").asBoolean()).isTrue());
        store.keeper.mishap(mishap);
        long order = store.keeper.place(store.usual());

        store.problem("store_fault", words);
        assertThat(store.view().text("/fault/cause")).isEqualTo(cause);

        store.keeper.mishap(Mishap.NONE);
        store.taken(order);
        eventually(() -> assertThat(store.problems()).isEmpty());
        assertThat(store.view().json().get("fault").isNull()).isTrue();
        assertThat(store.keeper.ledger().redirectsFollowed()).isZero();
    }

    @Test
    void a_store_that_has_moved_is_known_by_its_orders() {
        long order = store.keeper.place(store.usual());
        String id = store.start().taken(order);
        Map<String, String> moved = store.underAnotherAddressAndName();
        api.post("/stores", moved).expect(409, "already_connected");
        api.delete(store.path()).expect(204);

        assertThat(api.post("/stores", moved).expect(409, "already_connected").text("/detail"))
                .contains(store.name);
        assertThat(connectWith("url", moved.get("url")).expect(201).text("/id")).isEqualTo(store.id);
        store.keeper.cancel(order);
        store.start();

        SHOP.awaitStatus(id, "cancel_pending");
        assertThat(store.orders()).hasSize(1);
    }

    @Test
    void two_connections_to_one_store_take_each_order_once() {
        String twin = api.post("/stores", store.underAnotherAddressAndName())
                .expect(201)
                .text("/id");
        try {
            long order = store.keeper.place(store.usual());
            store.start().taken(order);

            api.post("/stores/" + twin + "/start").expect(202);

            eventually(() -> assertThat(SHOP.db()
                            .sql("select count(*) from store_orders where store_id = ?::uuid")
                            .param(twin)
                            .query(Long.class)
                            .single())
                    .as("it has read the order")
                    .isOne());
            assertThat(api.getAll("/orders?store=" + twin)).isEmpty();
            assertThat(api.get("/stores/" + twin + "/preview").text("/items/0/reason"))
                    .contains("here already", store.name);
        } finally {
            api.delete("/stores/" + twin);
        }
    }

    @Test
    void a_stores_address_can_be_changed_only_to_one_that_has_its_orders() {
        store.start().taken(store.keeper.place(store.usual()));
        Map<String, String> credentials =
                new HashMap<>(Map.of("key", store.keeper.key(), "secret", store.keeper.secret()));

        credentials.put("url", store.keeper.url() + "-other");
        api.put(store.path() + "/credentials", credentials).expect(422, "store_refused");

        credentials.put("url", store.underAnotherAddressAndName().get("url"));
        api.put(store.path() + "/credentials", credentials).expect(200);
    }

    private Reply connectWith(String field, String value) {
        Map<String, String> request = store.request();
        request.put(field, value);
        return api.post("/stores", request);
    }
}
