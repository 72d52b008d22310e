package dev.waybill.orders;

import static dev.waybill.orders.OrderDraft.anOrder;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoorTest {
    private final Shop shop = Shop.shared();
    private final Api api = shop.api();
    private final Api root = new Api(shop.url(), TestKeys.VIEWER);

    @Test
    void a_request_needs_a_known_key() {
        assertThat(api.withoutKey().get("/orders").expect(401, "unauthorized").header("WWW-Authenticate"))
                .isEqualTo("Bearer");
        api.withKey("guessed").get("/orders").expect(401, "unauthorized");
        root.withoutKey().get("/actuator/prometheus").expect(401);
    }

    @Test
    void a_key_may_do_only_what_its_role_is_for() {
        var order = anOrder().line(shop.product(5), 1).json();

        api.withKey(TestKeys.VIEWER).get("/orders").expect(200);
        api.withKey(TestKeys.VIEWER).post("/orders", order).expect(403, "forbidden");
        api.withKey(TestKeys.WORKER).get("/orders").expect(403, "forbidden");
        api.withKey(TestKeys.SHOP).post("/orders", order).expect(201);
        api.withKey(TestKeys.SHOP).post("/reconcile").expect(403, "forbidden");
    }

    @Test
    void an_action_is_audited_under_the_user_that_a_trusted_key_names() {
        String id = shop.placed(anOrder().line(shop.product(1), 1));

        api.withKey(TestKeys.SHOP)
                .withHeader("Waybill-User", "night-shift")
                .post("/orders/" + id + "/cancel")
                .expect(403);
        api.withHeader("Waybill-User", "night-shift")
                .post("/orders/" + id + "/cancel")
                .expect(202);

        Reply audit = api.get("/audit?subject=" + id);
        assertThat(audit.items()).hasSize(1);
        assertThat(audit.text("/items/0/actor")).isEqualTo("night-shift");
        assertThat(audit.text("/items/0/action")).isEqualTo("order.cancel");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{\"currency\": \"USD\", \"currency\": \"EUR\"}", "{} {}", "order"})
    void a_body_that_is_not_json_is_unreadable(String body) {
        Reply reply = api.post("/orders", body).expect(400, "unreadable");

        assertThat(reply.header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.body()).doesNotContain("dev.waybill", "java.", "jackson");
    }

    @Test
    void a_body_past_the_limit_is_refused_whether_or_not_it_declares_its_length() {
        byte[] body = ("{\"reference\": \"" + "x".repeat(5 << 20) + "\"}").getBytes(UTF_8);

        api.post("/orders", body).expect(413, "too_large");
        api.post("/orders", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                .expect(413, "too_large");
    }

    @Test
    void an_order_is_refused_at_the_line_that_is_one_too_many() {
        Reply reply = api.post("/orders", "{\"lines\": [" + "{},".repeat(2001) + "and this is never read");

        assertThat(reply.expect(422, "invalid").text("/detail")).isEqualTo("/lines: must have at most 2000 lines");
    }

    @Test
    void a_batch_is_refused_at_the_order_that_is_one_too_many() {
        Reply reply = api.post("/orders/batch", "{\"orders\": [" + "{},".repeat(1001) + "and this is never read");

        assertThat(reply.expect(422, "invalid").text("/detail")).isEqualTo("/orders: must have 1 to 1000 orders");
    }

    @Test
    void in_a_batch_too_many_lines_refuse_only_their_order() {
        var tooLong = Map.of("lines", Collections.nCopies(2001, Map.of()));
        var good = anOrder().line(shop.product(1), 1).json();

        Reply reply = api.post("/orders/batch", Map.of("orders", Arrays.asList(tooLong, null, good)));

        assertThat(reply.expect(200).text("/items/0/problem/detail")).isEqualTo("/lines: must have at most 2000 lines");
        assertThat(reply.text("/items/1/problem/detail")).isEqualTo("The body must be an object");
        assertThat(reply.number("/items/2/status")).isEqualTo(201);
    }

    @Test
    void a_form_past_its_limit_is_refused() {
        root.withoutKey()
                .withHeader("Content-Type", "application/x-www-form-urlencoded")
                .post("/callbacks/twilio/inbound", "Body=" + "x".repeat(64 << 10))
                .expect(413, "too_large");
    }

    @Test
    void deep_nesting_is_refused() {
        String body = "{\"orders\": [" + "[".repeat(100) + "]".repeat(100) + "]}";

        assertThat(api.post("/orders/batch", body).expect(400).text("/detail")).contains("64 levels");
    }

    @ParameterizedTest
    @CsvSource({
        "limit=501, /limit, 1 to 500",
        "cursor=nonsense, /cursor, earlier page",
        "status=lost_in_space, /status, one of on_hold",
        "from=yesterday, /from, RFC 3339"
    })
    void a_bad_query_parameter_is_named(String query, String pointer, String hint) {
        Reply reply = api.get("/orders?" + query).expect(422, "invalid");

        assertThat(reply.pointers()).containsExactly(pointer);
        assertThat(reply.text("/detail")).contains(hint);
    }

    @Test
    void wrong_paths_methods_and_content_types_get_problems() {
        api.get("/nothing").expect(404, "not_found");
        api.get("/orders/not-an-id").expect(404, "not_found");
        api.get("/orders/" + UUID.randomUUID()).expect(404, "not_found");
        api.delete("/orders").expect(405, "method_not_allowed");
        api.withHeader("Content-Type", "application/x-www-form-urlencoded")
                .post("/orders", "{}")
                .expect(415);
    }

    @Test
    void health_and_the_api_description_are_open() {
        assertThat(root.withoutKey()
                        .get("/actuator/health/readiness")
                        .expect(200)
                        .text("/status"))
                .isEqualTo("UP");
        assertThat(root.withoutKey()
                        .get("/v3/api-docs")
                        .expect(200)
                        .at("/paths")
                        .propertyNames())
                .contains("/api/v1/orders");
        root.withoutKey().get("/swagger-ui/index.html").expect(200);
    }

    @Test
    void metrics_show_the_outbox() {
        assertThat(root.get("/actuator/prometheus").expect(200).body())
                .contains("waybill_outbox_depth", "waybill_outbox_age_seconds");
    }
}
