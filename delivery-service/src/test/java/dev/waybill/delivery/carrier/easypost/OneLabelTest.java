package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.testkit.AtOnce;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OneLabelTest extends AtTheSandbox {

    @Test
    void the_cheapest_rate_is_bought_and_the_fastest_for_express() {
        TestOrder standard = DEPOT.labelled(anOrder());
        TestOrder express = DEPOT.labelled(anOrder().express());

        assertThat(purchases(standard)).extracting(Ledger.Purchase::service).containsExactly("GroundAdvantage");
        assertThat(purchases(express)).extracting(Ledger.Purchase::service).containsExactly("Express");
        assertThat(DEPOT.field(standard, "carrier")).isEqualTo("USPS");
        assertThat(DEPOT.timeline(standard)).containsExactly("received", "quoted", "labelled");
    }

    @Test
    void express_orders_are_bought_first() {
        TestOrder standard = anOrder();
        TestOrder express = anOrder().express();
        Queues queues = DEPOT.bean(Queues.class);
        queues.setPaused(EasyPostJobs.LABELS, true);
        try {
            DEPOT.send(standard.accepted());
            DEPOT.send(express.accepted());

            assertThat(DEPOT.db()
                            .sql("select dedupe_key from messaging.jobs where queue = ? order by priority, run_at, id")
                            .param(EasyPostJobs.LABELS)
                            .query(String.class)
                            .list())
                    .containsSubsequence(DEPOT.field(express, "id"), DEPOT.field(standard, "id"));
        } finally {
            queues.setPaused(EasyPostJobs.LABELS, false);
        }
        DEPOT.awaitStatus(standard, "labelled");
        DEPOT.awaitStatus(express, "labelled");
    }

    @Test
    void bought_labels_print_without_the_carrier() throws Exception {
        List<TestOrder> orders = List.of(DEPOT.labelled(anOrder()), DEPOT.labelled(anOrder()));
        int downloads = calls(Operation.DOWNLOAD_LABEL);

        Reply one = DEPOT.api().get(DEPOT.path(orders.get(0)) + "/label").expect(200);
        Reply both = DEPOT.api()
                .post(
                        "/labels",
                        Map.of(
                                "ids",
                                orders.stream()
                                        .map(order -> DEPOT.field(order, "id"))
                                        .toList()));

        assertThat(Pdfs.barcodes(one.bytes())).containsExactly(DEPOT.field(orders.get(0), "trackingCode"));
        assertThat(Pdfs.pageSizes(both.expect(200).bytes())).containsExactly("4x6", "4x6");
        assertThat(calls(Operation.DOWNLOAD_LABEL)).isEqualTo(downloads);
    }

    @ParameterizedTest
    @CsvSource({
        "BUY, DROP_REQUEST",
        "BUY, DROP_REPLY",
        "BUY, SERVER_ERROR",
        "BUY, LATE_SERVER_ERROR",
        "BUY, TOO_MANY_REQUESTS",
        "CREATE_SHIPMENT, DROP_REPLY",
        "DOWNLOAD_LABEL, SERVER_ERROR"
    })
    void one_label_is_bought_whatever_strikes_a_call(Operation call, Fault fault) {
        carrier.failNext(call, fault, call == Operation.DOWNLOAD_LABEL ? 3 : 1);

        TestOrder order = DEPOT.labelled(anOrder());

        assertOneLabel(order);
        assertThat(DEPOT.timeline(order)).containsOnlyOnce("attempt_failed", "labelled");
    }

    @Test
    void a_label_whose_reply_was_dropped_is_adopted_after_a_restart() {
        TestOrder order = anOrder();
        carrier.failNext(Operation.BUY, Fault.DROP_REPLY, 1)
                .failNext(Operation.READ_SHIPMENT, Fault.SERVER_ERROR, 1000);
        DEPOT.send(order.accepted());
        eventually(() -> assertThat(purchases(order)).hasSize(1));
        int bought = calls(Operation.BUY);

        DEPOT.restart();
        carrier.reset();

        DEPOT.api().post(DEPOT.path(order) + "/retry").expect(200);
        DEPOT.awaitStatus(order, "labelled");
        assertOneLabel(order);
        assertThat(calls(Operation.BUY)).isEqualTo(bought);
    }

    @Test
    void a_purchase_that_outlasts_the_time_out_is_not_made_twice() {
        TestOrder order = inMidPurchase(anOrder());
        eventually(() -> assertThat(
                        DEPOT.api().get(DEPOT.path(order) + "/timeline").body())
                .contains("did not answer", "IN_PROGRESS"));

        carrier.purchaseTime(Duration.ZERO);

        DEPOT.awaitStatus(order, "labelled");
        assertOneLabel(order);
    }

    @Test
    void an_expired_rate_is_rated_again() {
        carrier.failNext(Operation.BUY, Fault.EXPIRED_RATE, 1);
        int rerated = calls(Operation.RERATE);

        assertOneLabel(DEPOT.labelled(anOrder()));
        assertThat(calls(Operation.RERATE)).isEqualTo(rerated + 1);
    }

    @Test
    void workers_that_all_believe_they_hold_the_lease_buy_one_label() {
        TestOrder order = anOrder();
        carrier.latency(Duration.ofMillis(200));
        DEPOT.send(order.accepted());
        var job = new Job(0, "{\"shipmentId\":\"" + DEPOT.field(order, "id") + "\"}", 1, false);

        AtOnce.run(
                8,
                worker -> assertDoesNotThrow(() -> DEPOT.bean(BuyLabels.class).handle(job)));

        DEPOT.awaitStatus(order, "labelled");
        assertOneLabel(order);
    }

    @Test
    void a_cancel_in_mid_purchase_voids_the_label_and_a_later_scan_needs_a_person() {
        TestOrder order = inMidPurchase(anOrder());

        DEPOT.send(order.cancelled());
        assertThat(DEPOT.field(order, "status")).isEqualTo("voiding");
        carrier.purchaseTime(Duration.ZERO);

        DEPOT.awaitStatus(order, "voided");
        assertThat(purchases(order)).singleElement().matches(Ledger.Purchase::refunded);
        SANDBOX.scan(purchases(order).get(0).trackingCode(), "in_transit");
        DEPOT.awaitAttention(order, "stray_scan");
        assertThat(DEPOT.field(order, "status")).isEqualTo("voided");
        assertThat(DEPOT.reports(order)).allMatch(report -> report.leftAt() == null);
    }

    @Test
    void a_correction_in_mid_purchase_refunds_the_first_label_before_it_buys_the_second() {
        TestOrder order = inMidPurchase(anOrder());

        DEPOT.send(order.at("2 Side St").accepted());
        carrier.purchaseTime(Duration.ZERO);

        DEPOT.awaitStatus(order, "labelled");
        assertThat(purchases(order)).extracting(Ledger.Purchase::refunded).containsExactly(true, false);
        assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
        assertThat(DEPOT.timeline(order)).containsSubsequence("labelled", "label_voided", "quoted", "labelled");
    }

    @Test
    void a_purchase_that_comes_through_after_its_cancel_was_settled_is_refunded_by_the_last_look() {
        TestOrder order = inMidPurchase(anOrder());
        DEPOT.send(order.cancelled());
        DEPOT.awaitStatus(order, "voided");

        carrier.purchaseTime(Duration.ZERO);
        eventually(() -> assertThat(liveLabels(order)).hasSize(1));
        bringForward(EasyPostJobs.REFUNDS, order);

        eventually(() -> assertThat(liveLabels(order)).isEmpty());
    }

    @ParameterizedTest
    @EnumSource(
            value = Fault.class,
            names = {"DROP_REPLY", "SERVER_ERROR"})
    void a_refund_goes_through_a_fault(Fault fault) {
        TestOrder order = DEPOT.labelled(anOrder());
        carrier.failNext(Operation.REFUND, fault, 1);

        DEPOT.send(order.cancelled());

        DEPOT.awaitStatus(order, "voided");
        assertThat(liveLabels(order)).isEmpty();
        assertThat(DEPOT.field(order, "attention")).isEmpty();
    }

    @Test
    void a_cancel_fails_if_the_carrier_has_the_parcel_and_its_callback_was_lost() {
        TestOrder order = DEPOT.labelled(anOrder());
        carrier.webhookUrl(null);
        carrierScans(order, "in_transit");

        DEPOT.send(order.cancelled());

        DEPOT.awaitStatus(order, "in_transit");
        assertOneLabel(order);
    }

    @Test
    void a_parcel_that_left_while_its_refund_went_unanswered_needs_a_person() {
        TestOrder order = DEPOT.labelled(anOrder());
        Queues queues = DEPOT.bean(Queues.class);
        queues.setPaused(EasyPostJobs.REFUNDS, true);
        try {
            DEPOT.send(order.cancelled());
            // What a run leaves behind when a shutdown cuts it off: the refund made, and its job unspent.
            assertDoesNotThrow(() -> DEPOT.bean(EasyPostClient.class)
                    .refund(purchases(order).get(0).shipmentId()));
            DEPOT.scan(order, "in_transit").expect(200);
        } finally {
            queues.setPaused(EasyPostJobs.REFUNDS, false);
        }

        DEPOT.awaitAttention(order, "refunded_but_left");
        assertThat(DEPOT.field(order, "status")).isEqualTo("in_transit");
    }

    private static void assertOneLabel(TestOrder order) {
        assertThat(purchases(order)).hasSize(1);
        assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
    }
}
