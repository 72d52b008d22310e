package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.method.Setups;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.sandbox.Sandbox;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BuyAtPackingTest extends AtTheSandbox {

    @Test
    void nothing_is_bought_until_the_parcel_is_weighed_and_other_figures_replace_the_label() {
        TestOrder order = toPack(anOrder());
        assertThat(DEPOT.field(order, "status")).isEqualTo("packing");
        assertThat(purchases(order)).isEmpty();

        pack(order, 850);
        assertThat(awaitTheOneLabel(order).weightOunces()).isEqualTo(30.0);
        pack(order, 850);
        pack(order, 1700);

        Ledger.Purchase second = awaitTheOneLabel(order);
        assertThat(second.weightOunces()).isEqualTo(60.0);
        assertThat(purchases(order)).hasSize(2);
        JsonNode shown = DEPOT.shipment(order);
        assertThat(Stream.of("/method", "/service", "/cost/amount", "/box", "/test")
                        .map(field -> shown.at(field).asString()))
                .containsExactly("Post", "GroundAdvantage", second.price(), "Small", "true");
        eventually(() -> assertThat(DEPOT.reports(order))
                .anyMatch(report -> Parcels.usd(second.price()).equals(report.cost()) && report.trackingUrl() != null));
    }

    @Test
    void a_parcel_that_is_packed_again_or_sent_by_van_in_mid_purchase_ends_with_one_label() {
        setting.method("Van", Map.of("carrier", "own_fleet"));
        TestOrder repacked = toPack(anOrder());
        TestOrder byVan = toPack(anOrder());
        int before = calls(Operation.BUY);
        carrier.purchaseTime(Duration.ofMinutes(1));
        pack(repacked, 850);
        pack(byVan, 850);
        eventually(() -> assertThat(calls(Operation.BUY)).isGreaterThanOrEqualTo(before + 2));

        pack(repacked, 1700);
        decide(byVan, "/method", Map.of("method", "van"));
        carrier.purchaseTime(Duration.ZERO);

        assertThat(awaitTheOneLabel(repacked).weightOunces()).isEqualTo(60.0);
        DEPOT.awaitStatus(byVan, "labelled");
        assertThat(DEPOT.field(byVan, "carrier")).isEqualTo("own-fleet");
        assertThat(purchases(byVan)).singleElement().matches(Ledger.Purchase::refunded);
    }

    @Test
    void a_packer_sees_the_rates_and_may_choose_another_even_after_the_label_was_printed() {
        TestOrder order = toPack(anOrder());

        List<JsonNode> rates = DEPOT.api()
                .get(DEPOT.path(order) + "/rates?box=Small&weightGrams=850")
                .expect(200)
                .items();

        assertThat(rates)
                .extracting(rate -> rate.get("service").stringValue() + " " + rate.get("preferred"))
                .containsExactly("GroundAdvantage true", "Priority false", "Express false");
        assertThat(purchases(order)).isEmpty();

        decide(
                order,
                "/pack",
                Map.of("box", "Small", "weightGrams", 850, "rate", Map.of("carrier", "USPS", "service", "Priority")));
        assertThat(awaitTheOneLabel(order).price())
                .isEqualTo(rates.get(1).at("/price/amount").stringValue());
        DEPOT.api()
                .post("/labels", Map.of("ids", List.of(DEPOT.field(order, "id"))))
                .expect(200);
        decide(order, "/rate", Map.of("carrier", "USPS", "service", "Express"));

        assertThat(awaitTheOneLabel(order).service()).isEqualTo("Express");
        assertThat(DEPOT.field(order, "attentionCause")).isEqualTo("repack");
        assertThat(DEPOT.api().get("/audit?subject=" + DEPOT.field(order, "id")).text("/items/0/changes/0/from"))
                .isEqualTo("USPS Priority");
    }

    @Test
    void over_the_highest_price_nothing_is_bought_until_a_person_agrees_to_at_least_that() {
        setting.method("Letter", Map.of("carrier", "easypost", "maxPrice", Parcels.usd("1.00")));
        TestOrder order = anOrder().by("Letter");
        DEPOT.send(order.accepted());
        assertThat(DEPOT.awaitAttention(order, "too_expensive")).contains("1.00 USD");

        decide(order, "/accept-price", Parcels.usd("1.50"));
        DEPOT.awaitAttention(order, "too_expensive");
        assertThat(purchases(order)).isEmpty();
        JsonNode quote = DEPOT.shipment(order).get("quote");
        decide(order, "/accept-price", quote);

        assertThat(awaitTheOneLabel(order).price())
                .isEqualTo(quote.get("amount").stringValue());
    }

    @Test
    void no_postage_is_bought_for_a_product_without_a_weight_until_the_parcel_is_weighed() {
        TestOrder order = anOrder().of(Parcels.CODED_MUGS, Parcels.UNWEIGHED_CARD);
        DEPOT.send(order.accepted());
        assertThat(DEPOT.awaitAttention(order, "no_weight")).contains("CARD").doesNotContain("MUG");
        assertThat(DEPOT.api().post(DEPOT.path(order) + "/retry").text("/attentionCause"))
                .isEqualTo("no_weight");

        decide(order, "/pack", Map.of("weightGrams", 850));

        assertThat(awaitTheOneLabel(order).weightOunces()).isEqualTo(30.0);
    }

    @Test
    void a_refused_purchase_is_retried_with_the_weight_as_it_was_corrected() {
        setting.box("Small", 20, 100);
        setting.method("Letter", Map.of("carrier", "easypost", "box", "Small"));
        TestOrder order = anOrder().by("Letter");
        carrier.failNext(Operation.BUY, Fault.EXPIRED_RATE, 2);
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "purchase_refused");

        setting.box("Small", 20, 1000);
        DEPOT.api().post(DEPOT.path(order) + "/retry").expect(200);

        assertThat(awaitTheOneLabel(order).weightOunces()).isEqualTo(60.0);
    }

    @Test
    void the_carriers_secrets_are_neither_returned_nor_stored_as_they_are() {
        Api api = DEPOT.api();
        Reply put = api.put("/carriers/easypost", Map.of("apiKey", "EZTKverysecret"))
                .expect(200);
        api.put("/carriers/easypost", Map.of("webhookSecret", "alsosecret")).expect(200);

        assertThat(api.get("/carriers/easypost").body())
                .isEqualTo("{\"hasApiKey\":true,\"hasWebhookSecret\":true,\"test\":true,\"version\":2}");
        assertThat(put.body()
                        + api.get("/audit?subject=easypost").body()
                        + DEPOT.db()
                                .sql("select * from carrier_account")
                                .query()
                                .listOfRows())
                .doesNotContain("verysecret", "alsosecret");
    }

    @Test
    void the_very_next_order_follows_another_instances_edit() {
        setting.method("Letter", Map.of("carrier", "easypost"));
        DEPOT.bean(Setups.class).current();
        TestOrder order = anOrder().by("Letter");

        DEPOT.db().sql("update shipping_methods set buy = 'AT_PACKING'").update();
        DEPOT.send(order.accepted());

        assertThat(DEPOT.field(order, "status")).isEqualTo("packing");
        assertThat(purchases(order)).isEmpty();
    }

    @Test
    void a_label_that_is_queued_follows_another_instances_edit_of_its_method() {
        setting.method("Letter", Map.of("carrier", "easypost"));
        TestOrder order = anOrder().by("Letter");
        Queues queues = DEPOT.bean(Queues.class);
        queues.setPaused(EasyPostJobs.LABELS, true);
        try {
            DEPOT.send(order.accepted());
            DEPOT.db().sql("update shipping_methods set carrier = 'OWN_FLEET'").update();
        } finally {
            queues.setPaused(EasyPostJobs.LABELS, false);
        }

        DEPOT.awaitStatus(order, "labelled");
        assertThat(DEPOT.field(order, "carrier")).isEqualTo("own-fleet");
        assertThat(purchases(order)).isEmpty();
    }

    @Test
    void a_key_that_is_edited_is_used_at_once() {
        TestOrder order = anOrder();
        DEPOT.api().put("/carriers/easypost", Map.of("apiKey", "wrong")).expect(200);
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "refused_key");
        carrier.production(true);

        DEPOT.api().put("/carriers/easypost", Map.of("apiKey", Sandbox.API_KEY)).expect(200);

        awaitTheOneLabel(order);
        assertThat(DEPOT.shipment(order).get("test").asBoolean()).isFalse();
    }
}
