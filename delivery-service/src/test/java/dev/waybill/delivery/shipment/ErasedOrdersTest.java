package dev.waybill.delivery.shipment;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.OrderStatus;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.ShipmentSummary;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ErasedOrdersTest {

    private final Depot depot = Depot.ownFleet();
    private final TestOrder order = anOrder();

    @Test
    void a_message_from_before_the_erasure_brings_nothing_back() {
        OrderSnapshot accepted = order.accepted();
        depot.send(accepted);
        depot.api()
                .post(depot.path(order) + "/scans", Map.of("status", "delivered", "signedBy", "Ada"))
                .expect(200);

        depot.send(order.erased(OrderStatus.DELIVERED, shipment(ShipmentStatus.DELIVERED)));
        depot.send(accepted);

        assertThat(depot.shipment(order).toString())
                .doesNotContain("Ada", "Main St")
                .contains("delivered");
        assertThat(depot.api().get(depot.path(order) + "/timeline").body())
                .doesNotContain("Ada")
                .contains("erased");
    }

    @Test
    void a_doubt_about_the_label_and_a_refund_that_is_still_to_be_checked_outlast_the_erasure() {
        depot.labelled(order);
        depot.send(order.cancelled());
        depot.scan(order, "in_transit").expect(200);
        String payload = "{\"shipmentId\":\"" + depot.field(order, "id") + "\"}";
        long refund = depot.bean(Jobs.class).add("waybill.refunds", NewJob.of(payload));

        depot.send(order.erased(OrderStatus.CANCELLED, shipment(ShipmentStatus.VOIDED)));

        assertThat(depot.shipment(order).toString()).doesNotContain("Ada").contains("stray_scan");
        depot.api().get("/queues/waybill.refunds/jobs/" + refund).expect(200);
    }

    @Test
    void an_order_that_was_cancelled_on_hold_gets_no_shipment_when_it_is_erased() {
        depot.send(order.erased(OrderStatus.CANCELLED, null));

        assertThat(depot.api().getAll("/shipments?orderId=" + order.id())).isEmpty();
    }

    private ShipmentSummary shipment(ShipmentStatus status) {
        return new ShipmentSummary(UUID.fromString(depot.field(order, "id")), status, null, null, null);
    }
}
