package dev.waybill.orders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Api;
import dev.waybill.testkit.PublishedApi;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.RequestCollections;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiTest {

    @Test
    void the_service_keeps_to_its_published_description() throws IOException {
        PublishedApi.check("order-service", Shop.shared().url());
    }

    @Test
    void a_reply_promises_what_cannot_be_null_and_a_request_needs_no_more_than_it_did() {
        Reply description = new Api(Shop.shared().url(), "none").get("/v3/api-docs");

        assertThat(requiredOf(description, "OrderSnapshot"))
                .contains("id", "express", "shipments", "shipTo")
                .doesNotContain("reference", "shipment");
        assertThat(requiredOf(description, "Problem")).containsExactlyInAnyOrder("title", "status", "code", "detail");
        assertThat(requiredOf(description, "OrderRequest")).doesNotContain("express");
        assertThat(requiredOf(description, "Customer")).containsExactly("name");
    }

    @Test
    void every_list_and_map_in_a_request_has_a_maximum_size() {
        assertThat(RequestCollections.maximaAt(Shop.shared().url()))
                .containsEntry("JobsToAdd.jobs", 1000)
                .doesNotContainValue(RequestCollections.UNBOUNDED);
    }

    private static List<String> requiredOf(Reply description, String body) {
        return description
                .at("/components/schemas/" + body + "/required")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
