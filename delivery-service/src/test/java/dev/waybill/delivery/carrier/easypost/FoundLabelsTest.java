package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.TestOrder.anOrder;
import static dev.waybill.delivery.TestOrder.parcel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.delivery.Depot;
import dev.waybill.delivery.Restores;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.shipment.Booking;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Scan;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FoundLabelsTest extends AtTheSandbox {

    private final Restores restores = new Restores(DEPOT);

    @AfterEach
    void forget() {
        restores.forget();
    }

    @Test
    void labels_sold_since_the_backup_are_adopted_with_their_files_and_refunded_ones_are_not() {
        TestOrder moved = DEPOT.labelled(anOrder());
        TestOrder printed = anOrder();
        TestOrder unheard = anOrder();
        Runnable restore = restores.backUp(moved, printed, unheard);
        DEPOT.send(moved.at("2 Side St").accepted());
        Depot.eventually(() -> assertThat(purchases(moved)).hasSize(2));
        DEPOT.awaitStatus(moved, "labelled");
        restores.print(DEPOT.labelled(printed)).expect(200);
        DEPOT.labelled(unheard);
        OrderSnapshot[] plans = {restores.asHeard(moved), restores.asHeard(printed), unheard.accepted()};

        restore.run();
        restores.asACopy();
        restores.answer(null, plans);

        for (TestOrder order : List.of(moved, printed, unheard)) {
            Depot.eventually(() -> DEPOT.api().get(DEPOT.path(order) + "/label").expect(200));
            assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
        }
        assertThat(restores.offeredForPrinting(moved)).isEqualTo(liveLabels(moved));
        assertThat(restores.offeredForPrinting(printed)).isEmpty();
        assertThat(DEPOT.field(printed, "attention")).isEmpty();
        assertThat(restores.offeredForPrinting(unheard)).isEmpty();
        DEPOT.awaitAttention(unheard, "rebuilt");
    }

    @Test
    void what_was_packed_and_rerouted_since_the_backup_keeps_its_label_and_its_price() {
        setting.method("Van", Map.of("carrier", "own_fleet"));
        TestOrder repacked = toPack(anOrder());
        TestOrder byVan = toPack(anOrder());
        TestOrder unbought = DEPOT.labelled(anOrder());
        Runnable restore = restores.backUp(repacked, byVan, unbought);
        for (int grams : List.of(900, 1200)) {
            pack(repacked, grams);
            awaitTheOneLabel(repacked);
        }
        String code = decide(byVan, "/method", Map.of("method", "Van")).text("/trackingCode");
        decide(unbought, "/method", Map.of("method", "Post"));
        DEPOT.awaitStatus(unbought, "packing");
        OrderSnapshot[] plans = {restores.asHeard(repacked), restores.asHeard(byVan), restores.asHeard(unbought)};

        restore.run();
        restores.asACopy();
        restores.answer(null, plans);

        String price = awaitTheOneLabel(repacked).price();
        Depot.eventually(
                () -> assertThat(DEPOT.shipment(repacked).at("/cost/amount").stringValue(""))
                        .isEqualTo(price));
        assertThat(purchases(repacked)).hasSize(2);
        assertThat(List.of(DEPOT.field(byVan, "method"), DEPOT.field(byVan, "trackingCode")))
                .containsExactly("Van", code);
        DEPOT.awaitStatus(unbought, "packing");
        assertThat(liveLabels(unbought)).isEmpty();
    }

    @Test
    void a_found_label_for_an_address_that_was_corrected_since_is_refunded() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        DEPOT.labelled(order);
        OrderSnapshot corrected = restores.asHeard(order.at("2 Side St"));

        restore.run();
        restores.asACopy();
        restores.answer(null, corrected);

        Depot.eventually(() -> assertThat(purchases(order))
                .extracting(Ledger.Purchase::refunded)
                .containsExactly(true, false));
    }

    @Test
    void a_label_that_was_only_heard_of_is_refunded_when_its_order_changes_during_the_restore() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        DEPOT.labelled(order);
        OrderSnapshot heard = restores.asHeard(order);
        restore.run();
        restores.asACopy();

        DEPOT.send(heard);
        DEPOT.awaitAttention(order, "rebuilt");
        DEPOT.send(order.cancelled());
        DEPOT.awaitStatus(order, "voiding");
        restores.answer(null);
        DEPOT.api().post(DEPOT.path(order) + "/retry");

        DEPOT.awaitStatus(order, "voided");
        assertThat(purchases(order)).extracting(Ledger.Purchase::refunded).containsExactly(true);
    }

    @Test
    void a_label_that_the_order_still_shows_is_not_used_once_the_carrier_has_refunded_it() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        DEPOT.labelled(order);
        OrderSnapshot heard = restores.asHeard(order);
        DEPOT.send(order.cancelled());
        DEPOT.awaitStatus(order, "voided");
        restore.run();
        restores.asACopy();

        restores.answer(null, heard);

        Depot.eventually(() -> assertThat(purchases(order))
                .extracting(Ledger.Purchase::refunded)
                .containsExactly(true, false));
        Depot.eventually(() -> assertThat(restores.offeredForPrinting(order)).isEqualTo(liveLabels(order)));
    }

    @Test
    void a_cancel_is_not_called_done_before_the_carrier_has_said_whether_the_parcel_left() {
        TestOrder left = anOrder();
        TestOrder neverBought = anOrder();
        Runnable restore = restores.backUp(left);
        carrierScans(DEPOT.labelled(left), "in_transit");
        DEPOT.awaitStatus(left, "in_transit");

        restore.run();
        restores.asACopy();
        DEPOT.send(left.cancelled(), neverBought.cancelled());
        assertThat(List.of(DEPOT.field(left, "status"), DEPOT.field(neverBought, "status")))
                .containsOnly("voiding");
        restores.answer(null);

        DEPOT.awaitStatus(left, "in_transit");
        DEPOT.awaitStatus(neverBought, "voided");
        assertThat(DEPOT.reports(left)).noneMatch(report -> report.status() == ShipmentStatus.VOIDED);
    }

    @Test
    void nothing_ends_a_cancel_while_the_carrier_has_yet_to_say_whether_the_parcel_left() {
        TestOrder left = anOrder();
        Runnable restore = restores.backUp(left);
        OrderSnapshot heard = restores.asHeard(DEPOT.labelled(left));
        carrierScans(left, "in_transit");
        DEPOT.awaitStatus(left, "in_transit");
        restore.run();
        restores.asACopy();
        DEPOT.send(heard);
        DEPOT.awaitAttention(left, "rebuilt");
        DEPOT.send(left.cancelled());
        DEPOT.awaitStatus(left, "voiding");

        DEPOT.api().post(DEPOT.path(left) + "/retry").expect(503, "restoring");
        Shipment settled =
                DEPOT.bean(ChangeShipments.class).apply(UUID.fromString(DEPOT.field(left, "id")), Shipment::retried);

        assertThat(settled.status()).isEqualTo(ShipmentStatus.VOIDING);
        restores.answer(null);
        DEPOT.awaitStatus(left, "in_transit");
        assertThat(DEPOT.reports(left)).noneMatch(report -> report.status() == ShipmentStatus.VOIDED);
    }

    @Test
    void a_parcel_that_left_with_a_found_label_holds_what_was_cancelled_and_not_a_change_that_never_settled() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        DEPOT.send(order.planned(parcel(1, 3, Instruction.SHIP)));
        DEPOT.awaitStatus(order, "labelled");
        carrierScans(order, "in_transit");
        DEPOT.awaitStatus(order, "in_transit");
        restore.run();
        restores.asACopy();

        DEPOT.send(order.planned(parcel(1, 2, Instruction.WAIT)));
        DEPOT.send(order.planned(parcel(1, 3, Instruction.CANCEL)));
        restores.answer(null);

        DEPOT.awaitStatus(order, "in_transit");
        assertThat(DEPOT.shipment(order).at("/items/0/quantity").asInt()).isEqualTo(3);
    }

    @Test
    void a_parcel_whose_job_ended_across_the_restore_is_followed_again() {
        TestOrder order = DEPOT.labelled(anOrder());
        carrierScans(order, "in_transit");
        DEPOT.awaitStatus(order, "in_transit");
        Runnable restoreWithoutItsJobs = restores.backUp(order);
        carrierScans(order, "delivered");
        DEPOT.awaitStatus(order, "delivered");

        restoreWithoutItsJobs.run();
        restores.asACopy();
        assertThat(DEPOT.field(order, "status")).isEqualTo("in_transit");
        restores.answer(null);
        bringForward(EasyPostJobs.TRACKING, order);

        DEPOT.awaitStatus(order, "delivered");
    }

    @Test
    void scans_that_came_before_their_label_was_found_count_once_it_is() {
        TestOrder order = anOrder().shipAfter(Instant.now().plusSeconds(3600));
        DEPOT.send(order.accepted());
        UUID id = UUID.fromString(DEPOT.field(order, "id"));
        var label = new Label("USPS", "EARLY" + id);
        var changes = DEPOT.bean(ChangeShipments.class);

        changes.apply(
                id,
                (shipment, now) -> shipment.scanned(
                        new Scan(ShipmentStatus.DELIVERED, now, label.trackingCode(), null, null, null, false)));
        changes.apply(
                id,
                (shipment, now) -> shipment.restored()
                        .found("shp_early", label, shipment.consignment().fingerprint(), now));

        assertThat(List.of(DEPOT.field(order, "status"), DEPOT.field(order, "attention")))
                .containsExactly("delivered", "");
    }

    @Test
    void a_parcel_that_left_with_the_label_of_a_forgotten_purchase_keeps_it_and_is_tracked() {
        TestOrder order = DEPOT.labelled(anOrder());
        UUID id = UUID.fromString(DEPOT.field(order, "id"));
        String reference = DEPOT.bean(Shipments.class).get(id).reference();

        DEPOT.bean(ChangeShipments.class).apply(id, (shipment, now) -> {
            var heard = Booking.free(shipment.consignment().shipTo(), shipment.label());
            return shipment.restored().leftUnseen(shipment.consignment(), heard, ShipmentStatus.IN_TRANSIT, now);
        });

        Depot.eventually(() ->
                assertThat(DEPOT.bean(Shipments.class).get(id).reference()).isEqualTo(reference));
        carrierScans(order, "delivered");
        DEPOT.awaitStatus(order, "delivered");
        assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
        assertThat(DEPOT.field(order, "attention")).isEmpty();
    }

    @Test
    void a_label_that_is_still_being_sold_at_the_restore_is_found_and_not_bought_again() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        int before = calls(Operation.BUY);
        carrier.purchaseTime(Duration.ofSeconds(2));
        DEPOT.send(order.accepted());
        Depot.eventually(() -> assertThat(calls(Operation.BUY)).isGreaterThan(before));

        restore.run();
        restores.asACopy();
        restores.answer(null, order.accepted());

        DEPOT.awaitAttention(order, "rebuilt");
        assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
    }

    @Test
    void after_a_restart_the_purchases_are_listed_and_labels_are_bought_without_the_order_service() {
        DEPOT.labelled(anOrder());
        int listed = calls(Operation.LIST_SHIPMENTS);
        restores.asARestart();

        DEPOT.labelled(anOrder());

        assertThat(calls(Operation.LIST_SHIPMENTS)).isGreaterThan(listed);
        assertThat(restores.footing().restored()).isFalse();
    }

    @Test
    void an_order_that_is_sent_again_before_the_carrier_has_been_heard_is_a_duplicate_all_the_same() {
        TestOrder lost = anOrder();
        Runnable restore = restores.backUp(lost);
        DEPOT.labelled(lost);
        restore.run();
        TestOrder sentAgain = anOrder().shipAfter(Instant.now().plusSeconds(3600));
        DEPOT.send(Restores.withReferenceOf(lost, sentAgain));

        restores.asARestart();
        restores.answer(null);

        DEPOT.awaitAttention(sentAgain, "duplicate_reference");
    }

    @Test
    void a_copy_of_both_databases_is_noticed_by_a_label_that_neither_knows() {
        TestOrder left = DEPOT.labelled(anOrder());
        TestOrder refunded = DEPOT.labelled(anOrder());
        TestOrder lost = anOrder();
        Runnable restore = restores.backUp(left, refunded, lost);
        DEPOT.labelled(lost);
        carrierScans(left, "in_transit");
        DEPOT.send(refunded.cancelled());
        DEPOT.awaitStatus(left, "in_transit");
        DEPOT.awaitStatus(refunded, "voided");

        restore.run();
        restores.asARestart();
        restores.answer(null);
        TestOrder sentAgain = anOrder();
        DEPOT.send(Restores.withReferenceOf(lost, sentAgain));

        DEPOT.awaitStatus(left, "in_transit");
        DEPOT.awaitStatus(refunded, "booking");
        DEPOT.awaitAttention(refunded, "restored");
        DEPOT.awaitAttention(sentAgain, "duplicate_reference");
        assertThat(DEPOT.field(left, "attention")).isEmpty();
        assertThat(DEPOT.field(DEPOT.labelled(anOrder()), "attention")).isEmpty();
        assertThat(purchases(sentAgain)).isEmpty();
        assertThat(liveLabels(refunded)).isEmpty();
    }
}
