package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.messaging.jobs.Jobs;
import dev.waybill.messaging.jobs.NewJob;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.testkit.Api;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManifestsAndSpendTest extends AtTheSandbox {

    private final Api api = DEPOT.api();

    @Test
    void a_manifest_is_made_once_through_a_dropped_reply_and_a_failed_download() {
        listWhatOtherTestsLeft();
        List<String> codes = List.of(codeOf(printed()), codeOf(printed()));
        carrier.failNext(Operation.CREATE_SCAN_FORM, Fault.DROP_REPLY, 1)
                .failNext(Operation.DOWNLOAD_LABEL, Fault.SERVER_ERROR, 1000);
        int asked = calls(Operation.CREATE_SCAN_FORM);

        String id = api.post("/manifests").expect(202).text("/items/0/id");
        eventually(() -> assertThat(formsWith(codes.get(0))).hasSize(1));
        api.get("/manifests/" + id + "/file").expect(409, "not_ready");

        carrier.reset();

        eventually(() -> api.get("/manifests/" + id + "/file").expect(200));
        assertThat(formsWith(codes.get(0)))
                .singleElement()
                .satisfies(form -> assertThat(form.trackingCodes()).containsExactlyInAnyOrderElementsOf(codes));
        assertThat(calls(Operation.CREATE_SCAN_FORM)).isEqualTo(asked + 1);
        assertThat(api.post("/manifests").expect(202).items()).isEmpty();
    }

    @Test
    void labels_that_the_carrier_will_not_list_hold_up_no_others() throws Exception {
        listWhatOtherTestsLeft();
        String good = codeOf(printed());
        String forgotten = codeOf(printed());
        String stale = codeOf(printed());
        TestOrder refundedElsewhere = printed();
        EasyPostClient client = DEPOT.bean(EasyPostClient.class);
        client.manifest(SANDBOX.ledger().purchases().stream()
                .filter(sold -> sold.trackingCode().equals(forgotten))
                .map(Ledger.Purchase::shipmentId)
                .toList());
        client.refund(purchases(refundedElsewhere).get(0).shipmentId());
        SANDBOX.backdate(stale, 2);
        carrier.scanFormTime(Duration.ofMillis(300));

        api.post("/manifests").expect(202);

        eventually(() -> assertThat(api.get("/manifests?limit=3").items())
                .extracting(manifest -> manifest.get("status").stringValue() + " " + manifest.get("parcels"))
                .containsExactly("ready 1", "ready 1", "ready 1"));
        assertThat(formsWith(good)).hasSize(1);
        assertThat(formsWith(forgotten)).hasSize(1);
        assertThat(Pdfs.text(api.get("/manifests/" + api.get("/manifests").text("/items/0/id") + "/file")
                        .bytes()))
                .contains(stale);
    }

    @Test
    void a_label_counts_until_its_refund_is_paid_and_a_late_rejection_is_listed_with_its_amount() {
        setting.method("Counted", Map.of("carrier", "easypost"));
        List<TestOrder> orders = Stream.generate(() -> DEPOT.labelled(anOrder().by("Counted")))
                .limit(3)
                .toList();
        Ledger.Purchase paid = purchases(orders.get(0)).get(0);
        Ledger.Purchase rejected = purchases(orders.get(1)).get(0);
        DEPOT.send(orders.get(0).cancelled(), orders.get(1).cancelled());
        orders.subList(0, 2).forEach(order -> DEPOT.awaitStatus(order, "voided"));
        assertThat(refunds("open"))
                .contains(paid.trackingCode() + " " + paid.price(), rejected.trackingCode() + " " + rejected.price());
        assertThat(spentOn("Counted")).isEqualTo(new BigDecimal(paid.price()).multiply(BigDecimal.valueOf(3)));

        assertThat(DEPOT.db()
                        .sql("select dedupe_key from messaging.jobs where queue = ?")
                        .param(FollowRefunds.QUEUE)
                        .query(String.class)
                        .list())
                .contains(rejected.shipmentId());
        SANDBOX.settleRefund(paid.trackingCode(), true);
        SANDBOX.settleRefund(rejected.trackingCode(), false);
        var due = new FollowRefunds.OpenRefund(rejected.shipmentId(), Instant.now());
        DEPOT.bean(Jobs.class)
                .add(FollowRefunds.QUEUE, NewJob.of(StoredJson.write(due)).dedupeKey(due.reference()));

        eventually(() -> assertThat(refunds("rejected")).contains(rejected.trackingCode() + " " + rejected.price()));
        eventually(() ->
                assertThat(spentOn("Counted")).isEqualTo(new BigDecimal(paid.price()).multiply(BigDecimal.valueOf(2))));
        assertThat(refunds("open")).noneMatch(refund -> refund.startsWith(paid.trackingCode()));
        api.get("/stats/spend?zone=Nowhere").expect(422);
    }

    private List<String> refunds(String status) {
        return api.getAll("/refunds?status=" + status).stream()
                .map(refund -> refund.get("trackingCode").stringValue() + " "
                        + refund.at("/cost/amount").stringValue())
                .toList();
    }

    private BigDecimal spentOn(String method) {
        return api.get("/stats/spend?days=2&zone=Asia/Tokyo").expect(200).json().get("days").values().stream()
                .filter(day -> day.path("method").stringValue("").equals(method))
                .map(day -> day.at("/cost/amount").asDecimal())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static String codeOf(TestOrder order) {
        return DEPOT.field(order, "trackingCode");
    }

    private static List<Ledger.ScanForm> formsWith(String code) {
        return SANDBOX.ledger().scanForms().stream()
                .filter(form -> form.trackingCodes().contains(code))
                .toList();
    }
}
