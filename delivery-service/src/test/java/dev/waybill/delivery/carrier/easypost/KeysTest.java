package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentSnapshot;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.testkit.Api;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Test keys, and a change from one account to another. */
class KeysTest extends AtTheSandbox {

    private static final String SECOND_ACCOUNT = Sandbox.API_KEY + "-2";

    private final Api api = DEPOT.api();

    @Test
    void a_real_stores_order_gets_no_test_label_and_goes_on_when_a_production_key_is_saved() {
        TestOrder order = anOrder().fromStore("https://shop.example");
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "test_key");
        api.post(DEPOT.path(order) + "/retry").expect(200);
        DEPOT.awaitAttention(order, "test_key");
        assertThat(purchases(order)).isEmpty();

        carrier.production(true);
        save(Sandbox.API_KEY);

        awaitTheOneLabel(order);
        assertThat(DEPOT.shipment(order).get("test").asBoolean()).isFalse();
    }

    @Test
    void a_real_stores_order_gets_no_test_label_when_a_restore_has_made_it_forget_its_store() {
        TestOrder order = anOrder().fromStore("https://shop.example");
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "test_key");

        DEPOT.send(order.withoutItsStore().accepted());
        api.post(DEPOT.path(order) + "/retry").expect(200);

        DEPOT.awaitAttention(order, "test_key");
        assertThat(purchases(order)).isEmpty();
    }

    @Test
    void an_order_made_by_hand_or_in_a_store_of_the_sandbox_gets_a_test_label() {
        for (TestOrder order : List.of(anOrder(), anOrder().fromStore(SANDBOX.url() + "/shopify/demo"))) {
            DEPOT.labelled(order);

            eventually(() -> assertThat(DEPOT.reports(order)).anyMatch(ShipmentSnapshot::test));
        }
    }

    @Test
    void test_labels_stop_counting_as_spend_with_the_first_real_one() {
        setting.method("Tried", Map.of("carrier", "easypost"));
        DEPOT.labelled(anOrder().by("Tried"));
        DEPOT.db()
                .sql("update charges set bought_at = bought_at - interval '1 minute'")
                .update();
        assertThat(api.get("/stats/spend").body()).contains("Tried");

        setting.method("Paid", Map.of("carrier", "easypost"));
        carrier.production(true);
        DEPOT.labelled(anOrder().by("Paid"));

        assertThat(api.get("/stats/spend").body()).contains("Paid").doesNotContain("Tried");
    }

    @Test
    void the_labels_of_a_former_account_are_still_tracked_and_refunded() {
        carrier.webhookUrl(null);
        TestOrder travelling = DEPOT.labelled(anOrder());
        TestOrder cancelled = DEPOT.labelled(anOrder());
        save("mistyped");
        save(SECOND_ACCOUNT);

        carrierScans(travelling, "delivered");
        bringForward(EasyPostJobs.TRACKING, travelling);
        DEPOT.send(cancelled.cancelled());

        DEPOT.awaitStatus(travelling, "delivered");
        DEPOT.awaitStatus(cancelled, "voided");
        assertThat(liveLabels(cancelled)).isEmpty();
        assertThat(DEPOT.db().sql("select * from carrier_keys").query().listOfRows())
                .hasSize(2)
                .noneMatch(row -> row.toString().contains(Sandbox.API_KEY));
    }

    @Test
    void a_label_is_unknown_to_another_account_once_its_own_key_is_forgotten() throws Exception {
        String reference = awaitTheOneLabel(DEPOT.labelled(anOrder())).shipmentId();
        EasyPostClient client = DEPOT.bean(EasyPostClient.class);
        save(SECOND_ACCOUNT);
        assertThat(client.postageOf(reference)).isNotNull();

        DEPOT.db().sql("delete from carrier_keys").update();

        assertThat(client.postageOf(reference)).isNull();
    }

    @Test
    void a_purchase_that_the_former_account_could_not_pay_for_is_made_anew() {
        carrier.emptyBalance(true);
        TestOrder order = anOrder();
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "empty_balance");
        save(SECOND_ACCOUNT);

        carrier.emptyBalance(false);

        awaitTheOneLabel(order);
    }

    private void save(String key) {
        api.put("/carriers/easypost", Map.of("apiKey", key)).expect(200);
    }
}
