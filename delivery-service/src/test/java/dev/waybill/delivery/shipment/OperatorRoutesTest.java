package dev.waybill.delivery.shipment;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.scanning.FlagStalledParcels;
import dev.waybill.servicekit.stats.MinuteCounts;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import dev.waybill.testkit.TestKeys;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OperatorRoutesTest {

    private final Depot depot = Depot.ownFleet();
    private final Api admin = depot.api();
    private final Api viewer = admin.withKey(TestKeys.VIEWER);

    @Test
    void the_list_is_paged_newest_first_and_filtered() {
        TestOrder older = depot.labelled(anOrder());
        TestOrder newer = anOrder().named(TestOrder.UNPRINTABLE_NAME);
        depot.send(newer.accepted());

        Reply first = viewer.get("/shipments?limit=1").expect(200);
        Reply second =
                viewer.get("/shipments?limit=1&cursor=" + first.text("/next")).expect(200);

        assertThat(first.text("/items/0/orderId")).isEqualTo(newer.id().toString());
        assertThat(second.text("/items/0/orderId")).isEqualTo(older.id().toString());
        assertThat(ordersIn("needsAttention=true")).contains(newer.id()).doesNotContain(older.id());
        assertThat(ordersIn("needsAttention=false")).contains(older.id()).doesNotContain(newer.id());
        assertThat(ordersIn("status=booking&cause=unprintable"))
                .contains(newer.id())
                .doesNotContain(older.id());
        assertThat(viewer.get(depot.path(older)).text("/shipTo/postcode")).isEqualTo("04101");
        assertThat(viewer.get("/shipments?status=flying").expect(422).pointers())
                .containsExactly("/status");
        viewer.get("/shipments/" + UUID.randomUUID()).expect(404, "not_found");
        viewer.withoutKey().get("/shipments").expect(401);
    }

    @Test
    void parcels_that_go_quiet_are_flagged_where_they_are_and_a_scan_clears_that() {
        TestOrder waiting = depot.labelled(anOrder());
        TestOrder travelling = depot.labelled(anOrder());
        TestOrder fresh = depot.labelled(anOrder());
        depot.scan(travelling, "in_transit");

        goQuiet(waiting, travelling);

        assertThat(depot.awaitAttention(waiting, "never_scanned")).contains("Hand the parcel over");
        assertThat(depot.awaitAttention(travelling, "stalled")).contains("close it as lost");
        assertThat(depot.field(travelling, "status")).isEqualTo("in_transit");
        assertThat(depot.field(fresh, "attention")).isEmpty();
        assertThat(depot.scan(travelling, "out_for_delivery").at("/attention").isNull())
                .isTrue();
    }

    @Test
    void a_whole_cause_is_counted_and_then_retried_under_the_users_name() {
        TestOrder[] orders = {depot.labelled(anOrder()), depot.labelled(anOrder())};
        goQuiet(orders);
        JsonNode group = itemOf("/attention", "cause", "never_scanned");

        Reply reply = admin.withHeader("Waybill-User", "grace")
                .post("/shipments/retry", Map.of("cause", "never_scanned"))
                .expect(200);
        depot.bean(FlagStalledParcels.class).flag();

        assertThat(group.get("actions").toString()).isEqualTo("[\"retry\",\"cancel\"]");
        assertThat(reply.number("/retried"))
                .isEqualTo(group.get("count").asLong())
                .isGreaterThanOrEqualTo(2);
        assertThat(ordersIn("cause=never_scanned")).isEmpty();
        assertThat(viewer.get(depot.path(orders[0]) + "/timeline").items())
                .last()
                .satisfies(entry -> {
                    assertThat(entry.get("event").asString()).isEqualTo("retried");
                    assertThat(entry.get("actor").asString()).isEqualTo("grace");
                });
    }

    @Test
    void a_retry_of_a_selection_tells_how_many_still_need_attention() {
        TestOrder unprintable = anOrder().named(TestOrder.UNPRINTABLE_NAME);
        TestOrder fine = anOrder();
        depot.send(unprintable.accepted(), fine.accepted());
        var selection = Map.of("ids", List.of(depot.field(unprintable, "id"), depot.field(fine, "id")));

        assertThat(admin.post("/shipments/retry", selection).body()).isEqualTo("{\"retried\":1,\"remaining\":1}");
        admin.post("/shipments/retry", Map.of()).expect(422);
        viewer.post("/shipments/retry", selection).expect(403);
        viewer.post(depot.path(fine) + "/retry").expect(403);
    }

    @Test
    void a_stage_shows_its_backlog_and_its_oldest() {
        long before =
                itemOf("/stats/stages", "status", "returning").get("count").asLong();

        depot.scan(depot.labelled(anOrder()), "returning");

        JsonNode returning = itemOf("/stats/stages", "status", "returning");
        assertThat(returning.get("count").asLong()).isEqualTo(before + 1);
        assertThat(Instant.parse(returning.get("oldestAt").asString())).isBeforeOrEqualTo(Instant.now());
        assertThat(itemOf("/stats/stages", "status", "voiding").get("oldestAt").isNull())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hour", "day", "week"})
    void the_charts_count_every_shipment_once(String range) {
        JsonNode before = chartOf(range);

        TestOrder order = depot.labelled(anOrder());
        depot.send(order.accepted());
        depot.scan(order, "delivered");
        depot.scan(order, "delivered");

        JsonNode after = chartOf(range);
        assertThat(List.of("received", "shipped", "delivered"))
                .allSatisfy(event -> assertThat(sumOf(after, event)).as(event).isEqualTo(sumOf(before, event) + 1));
        assertThat(after.findValues("meanTimeToLabelMs")).anyMatch(mean -> mean.isNumber() && mean.asLong() < 60_000);
    }

    /** With the counts that were still in memory. */
    private JsonNode chartOf(String range) {
        depot.bean(MinuteCounts.class).close();
        return viewer.get("/stats/throughput?range=" + range).expect(200).at("/items");
    }

    private void goQuiet(TestOrder... orders) {
        for (TestOrder order : orders) {
            depot.db()
                    .sql("update shipments set waiting_since = now() - interval '8 days' where order_id = ?")
                    .param(order.id())
                    .update();
        }
        eventually(() -> {
            depot.bean(FlagStalledParcels.class).flag();
            assertThat(orders)
                    .noneMatch(order -> depot.field(order, "attention").isEmpty());
        });
    }

    private List<UUID> ordersIn(String filter) {
        return viewer.getAll("/shipments" + (filter.isEmpty() ? "" : "?" + filter)).stream()
                .map(shipment -> UUID.fromString(shipment.get("orderId").asString()))
                .toList();
    }

    private JsonNode itemOf(String path, String field, String value) {
        return viewer.get(path).expect(200).items().stream()
                .filter(item -> item.get(field).asString().equals(value))
                .findFirst()
                .orElseThrow();
    }

    private static long sumOf(JsonNode steps, String field) {
        return steps.findValues(field).stream().mapToLong(JsonNode::asLong).sum();
    }
}
