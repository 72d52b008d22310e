package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Operation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeedsAttentionTest extends AtTheSandbox {

    @ParameterizedTest
    @CsvSource({"9 Unknown Street, bad_address, Address not found", "9 No Rate Road, no_rate, No carrier offers"})
    void an_address_that_the_carrier_cannot_serve_buys_nothing_until_it_is_corrected(
            String street, String cause, String words) {
        TestOrder order = anOrder().at(street);
        DEPOT.send(order.accepted());

        String reason = DEPOT.awaitAttention(order, cause);

        assertThat(reason).contains(words, "Correct the address");
        assertThat(purchases(order)).isEmpty();
        eventually(() -> assertThat(DEPOT.reports(order))
                .extracting(ShipmentSnapshot::attention)
                .contains(reason));
        DEPOT.labelled(order.at("1 Main St"));
        assertThat(DEPOT.field(order, "attention")).isEmpty();
    }

    @Test
    void an_order_for_abroad_needs_customs_and_can_be_cancelled() {
        TestOrder order = anOrder().to(new Address("Ada", "1 High St", null, "York", null, "YO1 7HH", "GB"));
        DEPOT.send(order.accepted());

        assertThat(DEPOT.awaitAttention(order, "needs_customs")).contains("MUG has no tariff code, country of origin");

        DEPOT.send(order.cancelled());
        assertThat(DEPOT.field(order, "status")).isEqualTo("voided");
        assertThat(DEPOT.field(order, "attention")).isEmpty();
    }

    @Test
    void a_purchase_that_is_refused_at_fresh_rates_too_waits_for_a_retry() {
        TestOrder order = anOrder();
        carrier.failNext(Operation.BUY, Fault.EXPIRED_RATE, 2);
        DEPOT.send(order.accepted());
        assertThat(DEPOT.awaitAttention(order, "purchase_refused")).contains("The rate has expired");

        DEPOT.api().post(DEPOT.path(order) + "/retry").expect(200);

        DEPOT.awaitStatus(order, "labelled");
        assertThat(purchases(order)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"empty_balance, Add funds", "refused_key, waybill.easypost.api-key"})
    void a_fault_of_the_account_holds_the_queue_is_reported_once_and_heals(String cause, String fix) {
        carrier.emptyBalance(cause.equals("empty_balance")).refuseKey(cause.equals("refused_key"));
        List<TestOrder> orders = Stream.generate(TestOrder::anOrder).limit(8).toList();
        DEPOT.send(orders.stream().map(TestOrder::accepted).toArray(OrderSnapshot[]::new));

        eventually(() -> assertThat(DEPOT.bean(Queues.class)
                        .find(EasyPostJobs.LABELS)
                        .orElseThrow()
                        .holdReason())
                .contains(fix));
        eventually(() -> assertThat(DEPOT.api().get("/shipments?cause=" + cause).text("/items/0/attention"))
                .contains(fix));
        carrier.reset();

        orders.forEach(order -> DEPOT.awaitStatus(order, "labelled"));
        assertThat(orders).allMatch(order -> purchases(order).size() == 1);
        assertThat(orders)
                .filteredOn(order -> DEPOT.timeline(order).contains("attention_needed"))
                .hasSize(1);
        assertThat(DEPOT.api().get("/shipments?cause=" + cause).items()).isEmpty();
    }

    @Test
    void an_empty_balance_holds_up_no_cancel() {
        TestOrder labelled = DEPOT.labelled(anOrder());
        TestOrder waiting = anOrder();
        carrier.emptyBalance(true);
        DEPOT.send(waiting.accepted());
        DEPOT.awaitAttention(waiting, "empty_balance");

        DEPOT.send(labelled.cancelled(), waiting.cancelled());

        DEPOT.awaitStatus(labelled, "voided");
        DEPOT.awaitStatus(waiting, "voided");
        assertThat(DEPOT.field(waiting, "attention")).isEmpty();
    }

    @Test
    void an_outage_that_lasts_is_reported_once_and_waited_out() throws Exception {
        carrier.failNext(Operation.CREATE_SHIPMENT, Fault.SERVER_ERROR, 1000);
        List<TestOrder> orders = List.of(anOrder(), anOrder());
        for (TestOrder order : orders) {
            DEPOT.send(order.accepted());
            var lateAttempt = new Job(0, "{\"shipmentId\":\"" + DEPOT.field(order, "id") + "\"}", 20, false);
            DEPOT.bean(BuyLabels.class).handle(lateAttempt);
        }

        assertThat(DEPOT.awaitAttention(orders.get(0), "carrier_unavailable")).contains("answered 500");
        assertThat(DEPOT.field(orders.get(1), "attention")).isEmpty();

        carrier.reset();
        orders.forEach(order -> DEPOT.awaitStatus(order, "labelled"));
        assertThat(DEPOT.field(orders.get(0), "attention")).isEmpty();
    }

    @Test
    void a_refused_refund_fails_the_cancel_and_a_second_cancel_asks_again() {
        TestOrder order = DEPOT.labelled(anOrder());
        carrier.refuseRefunds(true);

        DEPOT.send(order.cancelled());

        assertThat(DEPOT.awaitAttention(order, "refund_refused")).contains("cancel once more");
        assertThat(DEPOT.field(order, "status")).isEqualTo("labelled");

        carrier.reset();
        DEPOT.send(order.cancelled());
        DEPOT.awaitStatus(order, "voided");
        assertThat(liveLabels(order)).isEmpty();
    }

    @Test
    void a_refused_refund_buys_no_second_label_for_a_correction_until_a_retry_gets_it() {
        TestOrder order = DEPOT.labelled(anOrder());
        carrier.refuseRefunds(true);
        DEPOT.send(order.at("2 Side St").accepted());
        DEPOT.awaitAttention(order, "refund_refused");
        assertThat(purchases(order)).hasSize(1);

        carrier.reset();
        DEPOT.api().post(DEPOT.path(order) + "/retry").expect(200);

        DEPOT.awaitStatus(order, "labelled");
        assertThat(purchases(order)).hasSize(2);
        assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
    }
}
