package dev.waybill.orders;

import static dev.waybill.orders.OrderDraft.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.imports.Importer;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Database;
import dev.waybill.testkit.PostRoutes;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestServers;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class KeyedRoutesTest {

    private final Shop shop = Shop.shared();
    private final String mug = shop.product(50);
    private final Api keyed = shop.api().withHeader("Idempotency-Key", mug);

    @Test
    void every_post_that_changes_something_honours_a_key() {
        assertThat(PostRoutes.ignoringKeys(shop.url()))
                .containsExactlyInAnyOrder("/api/v1/sms/campaigns/preview", "/api/v1/log-ins");
    }

    @Test
    void an_adjustment_that_is_sent_to_two_instances_at_once_is_made_once() {
        List<Api> instances = List.of(keyed, Shop.twin().api().withHeader("Idempotency-Key", mug));

        List<Reply> replies =
                AtOnce.run(10, i -> adjust(instances.get(i % 2), 5).expect(200));

        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        assertThat(shop.onHand(mug)).isEqualTo(55);
        assertThat(shop.api().getAll("/audit?subject=" + mug))
                .filteredOn(entry -> entry.get("action").asString().equals("stock.adjust"))
                .hasSize(1);
    }

    @Test
    void orders_and_other_routes_share_their_keys() {
        adjust(keyed, 5).expect(200);
        keyed.post("/orders", anOrder().line(mug, 1).json()).expect(422, "idempotency_key_reused");

        Api other = keyed.withHeader("Idempotency-Key", mug + "-2");
        other.post("/orders", anOrder().line(mug, 1).json()).expect(201);
        adjust(other, 5).expect(422, "idempotency_key_reused");
    }

    @Test
    void a_cancel_gets_its_first_reply_until_the_customer_is_erased() {
        String id = shop.placed(anOrder()
                .with("/holdUntil", Instant.now().plusSeconds(3600).toString())
                .line(mug, 1));
        String cancel = "/orders/" + id + "/cancel";

        List<Reply> replies = AtOnce.run(20, i -> keyed.post(cancel).expect(202));
        assertThat(replies).extracting(Reply::body).containsOnly(replies.get(0).body());
        assertThat(replies.get(0).body()).contains("Ada");

        shop.api().post("/erasures", Map.of("orderIds", List.of(id))).expect(200);
        keyed.post(cancel).expect(409, "already_done");
    }

    @Test
    void a_cancel_whose_key_cannot_be_stored_is_not_made() {
        String id = shop.placed(anOrder().line(mug, 1));
        shop.db()
                .sql("alter table service_kit.idempotency_keys add check (key <> '" + mug + "')")
                .update();

        keyed.post("/orders/" + id + "/cancel").expect(500);

        assertThat(shop.order(id).text("/status")).isEqualTo("accepted");
    }

    @Test
    void an_upload_is_the_content_of_its_request() {
        Api csv = keyed.withHeader("Content-Type", "text/csv");
        String file = Importer.HEADER + Importer.row(mug, mug, 1);

        Reply first = csv.post("/imports?dryRun=true", file).expect(202);

        assertThat(csv.post("/imports?dryRun=true", file).expect(202).body()).isEqualTo(first.body());
        csv.post("/imports?dryRun=true", file.replace("Ada", "Bob")).expect(422, "idempotency_key_reused");
        csv.post("/imports?dryRun=false", file).expect(422, "idempotency_key_reused");
    }

    @Test
    void a_repeat_shows_the_secret_that_the_first_request_made() {
        var endpoint = Map.of("url", "http://127.0.0.1:9/" + mug, "enabled", false);
        Reply first = keyed.post("/webhooks", endpoint).expect(201);
        Reply again = keyed.post("/webhooks", endpoint);
        shop.api().delete("/webhooks/" + first.text("/id")).expect(204);

        assertThat(again.expect(201).body()).isEqualTo(first.body()).contains("whsec_");
        assertThat(again.header("Location")).isEqualTo(first.header("Location"));
        assertThat(shop.db()
                        .sql("select reply from service_kit.idempotency_keys where reply like ?")
                        .param("%" + first.text("/id") + "%")
                        .query(String.class)
                        .single())
                .doesNotContain("whsec_");
    }

    @Test
    void a_key_that_release_1_stored_gets_its_reply_after_the_upgrade_and_new_keys_work() {
        var order = anOrder().line(mug, 1).json();
        Reply first = keyed.post("/orders", order).expect(201);
        String fingerprint = shop.db()
                .sql("select fingerprint from service_kit.idempotency_keys where key = ?")
                .param(mug)
                .query(String.class)
                .single();
        Database old = TestServers.newDatabase();
        var connections = new DriverManagerDataSource(old.jdbcUrl(), old.username(), old.password());
        Flyway.configure()
                .dataSource(connections)
                .locations("classpath:db/order")
                .target("6")
                .load()
                .migrate();
        JdbcClient.create(connections)
                .sql("insert into idempotency_keys values ('admin', ?, 0, ?, ?::uuid, ?)")
                .params(mug, fingerprint, first.text("/id"), "{\"order\":" + first.body() + ",\"created\":true}")
                .update();

        try (Shop upgraded = Shop.start(old, Map.of())) {
            Api api = upgraded.api().withHeader("Idempotency-Key", mug);

            assertThat(api.post("/orders", order).expect(201).json()).isEqualTo(first.json());
            api.post("/reconcile").expect(422, "idempotency_key_reused");

            // On this instance, since reconciling the shared one would send messages about other tests' orders.
            Api fresh = api.withHeader("Idempotency-Key", "new");
            fresh.post("/reconcile").expect(202);
            assertThat(fresh.post("/reconcile").expect(202).body()).isEmpty();
        }
    }

    private Reply adjust(Api api, int delta) {
        return api.post("/products/" + mug + "/adjustments", Map.of("delta", delta, "reason", "Found"));
    }
}
