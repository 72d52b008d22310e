package dev.waybill.orders.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.webhook.Endpoint;
import dev.waybill.orders.ConnectedShop;
import dev.waybill.orders.FailedJobs;
import dev.waybill.orders.Receiver;
import dev.waybill.orders.Shop;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EndpointEditsTest {

    private final Shop shop = ConnectedShop.SHOP;
    private final Api api = shop.api();

    @AutoClose
    private final Receiver receiver = new Receiver();

    private final Reply endpoint = api.post("/webhooks", Map.of("url", receiver.url() + "?token=first-token"))
            .expect(201);
    private final String path = "/webhooks/" + endpoint.text("/id");

    @AfterEach
    void deleteTheEndpoint() {
        api.delete(path).expect(204);
    }

    @Test
    void an_endpoint_is_neither_changed_nor_deleted_over_an_edit_that_was_not_seen() {
        Api bound = api.withHeader("If-Match", api.get(path).header("ETag"));
        bound.put(path, Map.of("url", receiver.url(), "enabled", false)).expect(200);

        bound.put(path, Map.of("url", receiver.url())).expect(412, "changed_meanwhile");
        bound.delete(path).expect(412, "changed_meanwhile");

        assertThat(api.get(path).text("/enabled")).isEqualTo("false");
    }

    @Test
    void the_audit_log_gets_neither_a_secret_nor_a_token_in_the_url() {
        api.put(path, Map.of("url", receiver.url() + "?token=second-token", "events", List.of("order.shipped")))
                .expect(200);
        api.post(path + "/rotate-secret").expect(200);

        Reply entries = api.get("/audit?subject=" + endpoint.text("/id"));

        assertThat(entries.body()).doesNotContain("-token", "whsec_");
        assertThat(entries.text("/items/0/changes/0/withheld")).isEqualTo("secret");
        assertThat(entries.at("/items/1").findValuesAsString("what")).containsExactly("Full address", "Events");
    }

    @Test
    void a_delivery_fails_with_its_discarded_job_and_can_be_resent() {
        String queue = Endpoint.QUEUE_PREFIX + endpoint.text("/id");
        api.put("/queues/" + queue, Map.of("paused", true)).expect(200);
        String abandoned = api.post(path + "/test").expect(202).text("/id");
        api.post(path + "/test").expect(202);
        var failedJobs = new FailedJobs(shop);

        failedJobs.discard(queue, failedJobs.fail(abandoned));

        Reply unsent = api.get(path + "/unsent");
        assertThat(List.of(unsent.number("/waiting"), unsent.number("/untried")))
                .containsExactly(1L, 1L);
        assertThat(api.get(path + "/deliveries/" + abandoned).text("/status")).isEqualTo("failed");
        receiver.start();
        api.put("/queues/" + queue, Map.of("paused", false)).expect(200);
        assertThat(api.post(path + "/resend-failed").number("/count")).isEqualTo(1);
        assertThat(receiver.await(2)).hasSize(2);
    }
}
