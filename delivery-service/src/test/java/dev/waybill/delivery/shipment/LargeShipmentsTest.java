package dev.waybill.delivery.shipment;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderEvent;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.scanning.FlagStalledParcels;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Each test has more bytes of shipments than are read at once. */
class LargeShipmentsTest {

    private static final int SHIPMENTS = 8;

    private final Depot depot = Depot.ownFleet();
    private final Api admin = depot.api();
    private final List<TestOrder> orders =
            Stream.generate(() -> anOrder().large()).limit(SHIPMENTS).toList();

    /** Other tests expect a page to hold their shipments. */
    @AfterEach
    void shrinkThem() {
        change("update shipments set consignment = jsonb_set(consignment::jsonb, '{items}', '[]')::json");
    }

    @Test
    void a_page_ends_early_and_the_next_leaves_none_out() {
        send();

        Reply first = admin.get("/shipments?limit=" + SHIPMENTS).expect(200);
        Reply second = admin.get("/shipments?limit=3&cursor=" + first.text("/next"));

        assertThat(first.items()).hasSize(5);
        assertThat(Stream.concat(first.items().stream(), second.items().stream())
                        .map(shipment -> shipment.get("id").asString()))
                .containsExactlyInAnyOrderElementsOf(all("id"));
    }

    @Test
    void a_van_gets_each_result_whole_and_in_its_place() {
        send();
        List<String> codes = new ArrayList<>(all("trackingCode"));
        codes.add(2, "UNKNOWN");
        var scans = codes.stream()
                .map(code -> Map.of("trackingCode", code, "status", "delivered"))
                .toList();

        List<JsonNode> results = new ArrayList<>(
                admin.post("/scans", Map.of("scans", scans)).expect(200).items());

        assertThat(results.remove(2).get("status").asInt()).isEqualTo(404);
        assertThat(results.stream().map(result -> result.at("/shipment/id").asString()))
                .isEqualTo(all("id"));
        assertThat(results).allSatisfy(result -> {
            assertThat(result.at("/shipment/status").asString()).isEqualTo("delivered");
            assertThat(result.at("/shipment/items").size()).isEqualTo(2000);
        });
    }

    @Test
    void their_labels_are_printed_in_the_order_given() throws Exception {
        send();

        Reply labels = admin.post("/labels", Map.of("ids", all("id"))).expect(200);

        assertThat(Pdfs.text(labels.bytes())).containsSubsequence(all("trackingCode"));
        assertThat(all("printedAt")).doesNotContain("");
    }

    @Test
    void they_are_flagged_when_quiet_and_retried_together() {
        send();
        change("update shipments set waiting_since = now() - interval '90 days'");
        depot.bean(FlagStalledParcels.class).flag();
        orders.forEach(order -> depot.awaitAttention(order, "never_scanned"));

        Reply reply = admin.post("/shipments/retry", Map.of("ids", all("id"))).expect(200);

        assertThat(reply.number("/retried")).isEqualTo(SHIPMENTS);
        assertThat(all("attention")).containsOnly("");
    }

    @Test
    void they_are_labelled_when_their_time_comes_together() {
        Instant soon = Instant.now().plusSeconds(2);
        orders.forEach(order -> order.shipAfter(soon));

        send();

        orders.forEach(order -> depot.awaitStatus(order, "labelled"));
    }

    private void send() {
        depot.send(OrderEvent.ACCEPTED, orders.stream().map(TestOrder::accepted).toList());
    }

    private List<String> all(String field) {
        return orders.stream().map(order -> depot.field(order, field)).toList();
    }

    private void change(String statement) {
        depot.db()
                .sql(statement + " where order_id = any (?::uuid[])")
                .param(orders.stream().map(order -> order.id().toString()).toArray(String[]::new))
                .update();
    }
}
