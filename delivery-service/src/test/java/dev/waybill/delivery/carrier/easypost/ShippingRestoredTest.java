package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.Restores;
import dev.waybill.delivery.TestOrder;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.testkit.Api;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a restored database has forgotten of returns, manifests, refunds and methods. */
class ShippingRestoredTest extends AtTheSandbox {

    private final Restores restores = new Restores(DEPOT);
    private final Api api = DEPOT.api();

    @AfterEach
    void forget() {
        restores.forget();
    }

    @Test
    void a_return_label_is_adopted_with_its_price_and_not_bought_again() {
        TestOrder order = toPack(anOrder());
        Runnable restore = restores.backUp(order);
        OrderSnapshot plan =
                order.planned(TestOrder.parcel(1, 2, Instruction.SHIP), TestOrder.comingBack(2, 1, Instruction.SHIP));
        DEPOT.send(plan);
        eventually(() -> assertThat(labelled(order)).hasSize(1));

        restore.run();
        restores.asACopy();
        restores.answer(null, plan);

        Ledger.Purchase sold = purchases(order).get(0);
        eventually(() -> assertThat(labelled(order))
                .map(parcel -> parcel.get("trackingCode").asString() + " "
                        + parcel.at("/cost/amount").asString(""))
                .containsExactly(sold.trackingCode() + " " + sold.price()));
        assertThat(purchases(order)).hasSize(1);
    }

    @Test
    void a_manifest_that_the_carrier_has_made_is_adopted_and_not_made_again() {
        listWhatOtherTestsLeft();
        TestOrder order = printed();
        String code = DEPOT.field(order, "trackingCode");
        Runnable restore = restores.backUp(order);
        makeManifests();
        int asked = calls(Operation.CREATE_SCAN_FORM);

        restore.run();
        restores.asACopy();
        api.post("/manifests").expect(503, "restoring");
        restores.answer(null, order.accepted());

        assertThat(makeManifests())
                .singleElement()
                .satisfies(id -> assertThat(
                                Pdfs.text(api.get("/manifests/" + id + "/file").bytes()))
                        .contains("Scan form", code));
        assertThat(calls(Operation.CREATE_SCAN_FORM)).isEqualTo(asked);
    }

    @Test
    void a_refund_that_is_still_open_is_listed_again() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        DEPOT.labelled(order);
        OrderSnapshot cancelled = order.cancelled();
        DEPOT.send(cancelled);
        DEPOT.awaitStatus(order, "voided");

        restore.run();
        restores.asACopy();
        restores.answer(null, cancelled);

        assertThat(api.getAll("/refunds?status=open"))
                .filteredOn(refund ->
                        refund.get("orderId").asString().equals(order.id().toString()))
                .map(refund -> refund.at("/cost/amount").asString())
                .containsExactly(purchases(order).get(0).price());
    }

    @Test
    void a_parcel_whose_method_was_lost_buys_nothing_until_the_method_is_back() {
        TestOrder order = anOrder();
        Runnable restore = restores.backUp(order);
        OrderSnapshot heard = restores.asHeard(toPack(order));

        restore.run();
        setting.putBack();
        restores.asACopy();
        restores.answer(null, heard);

        assertThat(DEPOT.awaitAttention(order, "unknown_method")).contains("Post");
        assertThat(api.get("/unknown-methods").text("/items/0/name")).isEqualTo("Post");

        setting.method("Post", Map.of("carrier", "easypost", "buy", "at_packing"));

        DEPOT.awaitStatus(order, "packing");
        assertThat(purchases(order)).isEmpty();
    }

    private List<JsonNode> labelled(TestOrder order) {
        return api.get("/shipments?status=labelled&orderId=" + order.id()).items();
    }

    /** Returns their ids once none is being made. */
    private List<String> makeManifests() {
        List<String> ids = api.post("/manifests").expect(202).json().findValuesAsString("id");
        eventually(() -> assertThat(api.getAll("/manifests"))
                .noneMatch(manifest -> manifest.get("status").asString().equals("making")));
        return ids;
    }
}
