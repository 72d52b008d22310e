package dev.waybill.delivery.carrier.easypost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Depot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.setup.Setting;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.json.JsonMapper;

/** A delivery service that buys from the sandbox, shared by all tests of EasyPost. Each starts with a sound carrier. */
abstract class AtTheSandbox {

    static final Sandbox SANDBOX = Sandbox.start();
    static final Depot DEPOT = new Depot(Map.of(
            "waybill.carrier",
            "easypost",
            "waybill.easypost.base-url",
            SANDBOX.url(),
            "waybill.easypost.api-key",
            Sandbox.API_KEY,
            "waybill.easypost.webhook-secret",
            Sandbox.WEBHOOK_SECRET,
            "waybill.easypost.labels-per-second",
            200,
            "waybill.easypost.timeout",
            "1500ms",
            "waybill.easypost.hold-for",
            "300ms"));

    final Setting setting = new Setting(DEPOT);
    final Controls carrier = SANDBOX.controls();

    @BeforeEach
    void mendTheCarrier() {
        carrier.reset().webhookUrl(DEPOT.url() + "/callbacks/easypost");
    }

    @AfterEach
    void putTheSetupBack() {
        setting.putBack();
    }

    /** Places an order whose method buys at packing. */
    TestOrder toPack(TestOrder order) {
        setting.box("Small", 20, 100);
        setting.method("Post", Map.of("carrier", "easypost", "buy", "at_packing"));
        DEPOT.send(order.by("Post").accepted());
        return order;
    }

    static Reply decide(TestOrder order, String route, Object body) {
        return DEPOT.api().post(DEPOT.path(order) + route, body).expect(202);
    }

    static Reply pack(TestOrder order, int grams) {
        return decide(order, "/pack", Map.of("box", "Small", "weightGrams", grams));
    }

    /** Waits until the shipment's label is the only live one, and returns its purchase. */
    static Ledger.Purchase awaitTheOneLabel(TestOrder order) {
        DEPOT.awaitStatus(order, "labelled");
        assertThat(liveLabels(order)).containsExactly(DEPOT.field(order, "trackingCode"));
        return purchases(order).stream()
                .filter(purchase -> !purchase.refunded())
                .findFirst()
                .orElseThrow();
    }

    /** Places an order, and prints its label, which makes it ready for a manifest. */
    static TestOrder printed() {
        TestOrder order = DEPOT.labelled(TestOrder.anOrder());
        DEPOT.api()
                .post("/labels", Map.of("ids", List.of(DEPOT.field(order, "id"))))
                .expect(200);
        return order;
    }

    static List<Ledger.Purchase> purchases(TestOrder order) {
        return SANDBOX.ledger().purchasesFor(order.id());
    }

    static List<String> liveLabels(TestOrder order) {
        return purchases(order).stream()
                .filter(purchase -> !purchase.refunded())
                .map(Ledger.Purchase::trackingCode)
                .toList();
    }

    static void listWhatOtherTestsLeft() {
        DEPOT.db()
                .sql("update charges set bought_at = bought_at - interval '2 days'")
                .update();
        DEPOT.api().post("/manifests").expect(202);
    }

    static int calls(Operation operation) {
        return SANDBOX.ledger().callsOf(operation).size();
    }

    static void carrierScans(TestOrder order, String... statuses) {
        String code = DEPOT.field(order, "trackingCode");
        Stream.of(statuses).forEach(status -> SANDBOX.scan(code, status));
    }

    /** Places the order, and returns while the carrier is still busy selling its label. */
    TestOrder inMidPurchase(TestOrder order) {
        int before = calls(Operation.BUY);
        carrier.purchaseTime(Duration.ofMinutes(1));
        DEPOT.send(order.accepted());
        Depot.eventually(() -> assertThat(calls(Operation.BUY)).isGreaterThan(before));
        return order;
    }

    /** Lets the hours pass after which the order's delayed job in this queue is due. */
    static void bringForward(String queue, TestOrder order) {
        DEPOT.db()
                .sql("update shipments set waiting_since = now() - interval '5 hours' where order_id = ?")
                .param(order.id())
                .update();
        String reference = purchases(order).get(0).shipmentId();
        var booking = new EasyPostJobs.BookingId(UUID.fromString(DEPOT.field(order, "id")), reference);
        Depot.eventually(() -> assertThat(DEPOT.db()
                        .sql(
                                "select run_at > now() + interval '3 hours' from messaging.jobs where queue = ? and dedupe_key = ?")
                        .params(queue, reference)
                        .query(Boolean.class)
                        .optional())
                .contains(true));
        DEPOT.bean(Jobs.class)
                .add(
                        queue,
                        NewJob.of(JsonMapper.shared().writeValueAsString(booking))
                                .dedupeKey(reference));
    }
}
