package dev.waybill.delivery;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.PostRoutes;
import dev.waybill.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class KeyedRoutesTest {

    private final Depot depot = Depot.ownFleet();
    private final TestOrder order = anOrder();
    private final Api keyed =
            depot.api().withHeader("Idempotency-Key", order.id().toString());

    @Test
    void every_post_that_changes_something_honours_a_key() {
        assertThat(PostRoutes.ignoringKeys(depot.url())).containsExactly("/api/v1/pick-lists");
    }

    @Test
    void the_scans_of_a_van_get_their_first_reply_until_the_customer_is_erased() {
        depot.labelled(order);
        var van = Map.of(
                "scans",
                List.of(
                        Map.of("trackingCode", depot.field(order, "trackingCode"), "status", "in_transit"),
                        Map.of("trackingCode", "UNKNOWN", "status", "in_transit")));
        String first = keyed.post("/scans", van).expect(200).body();
        depot.scan(order, "delivered").expect(200);

        assertThat(keyed.post("/scans", van).expect(200).body())
                .isEqualTo(first)
                .contains("Main St");
        assertThat(depot.shipment(order).get("scans")).hasSize(2);

        var shipment = new ShipmentSummary(
                UUID.fromString(depot.field(order, "id")), ShipmentStatus.DELIVERED, null, null, null);
        depot.send(order.erased(OrderStatus.DELIVERED, shipment));
        keyed.post("/scans", van).expect(409, "already_done");
    }

    @Test
    void a_repeated_print_run_gets_the_labels_and_is_recorded_once() throws Exception {
        depot.labelled(order);
        var run = Map.of("ids", List.of(depot.field(order, "id")));
        keyed.post("/labels", run).expect(200);
        int entries = depot.api().getAll("/audit?subject=selection").size();

        Reply again = keyed.post("/labels", run).expect(200);

        assertThat(depot.timeline(order)).containsOnlyOnce("printed");
        assertThat(Pdfs.barcodes(again.bytes())).containsExactly(depot.field(order, "trackingCode"));
        assertThat(depot.api().getAll("/audit?subject=selection")).hasSize(entries);
    }

    @Test
    void a_label_that_is_new_in_a_repeated_print_run_is_marked_printed() {
        depot.labelled(order);
        var run = Map.of("ids", List.of(depot.field(order, "id")));
        keyed.post("/labels", run).expect(200);
        String first = depot.field(order, "trackingCode");
        depot.send(order.at("2 Side St").accepted());
        Depot.eventually(() ->
                assertThat(depot.field(order, "trackingCode")).isNotEmpty().isNotEqualTo(first));
        assertThat(depot.shipment(order).hasNonNull("printedAt")).isFalse();

        keyed.post("/labels", run).expect(200);

        assertThat(depot.shipment(order).hasNonNull("printedAt")).isTrue();
    }

    @Test
    void a_retry_that_commits_as_it_goes_is_not_run_again() {
        depot.labelled(order);
        var selection = Map.of("ids", List.of(depot.field(order, "id")));
        String first = keyed.post("/shipments/retry", selection).expect(200).body();
        int entries = depot.api().getAll("/audit?subject=selection").size();

        assertThat(keyed.post("/shipments/retry", selection).expect(200).body()).isEqualTo(first);
        assertThat(depot.api().getAll("/audit?subject=selection")).hasSize(entries);
    }
}
