package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.delivery.Packer;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The bench where labels cost money, and the carrier takes its time. */
class AtTheBenchTest extends AtTheSandbox {

    private final Packer pat = Packer.at(DEPOT);

    @Test
    void a_label_that_was_bought_on_arrival_is_kept_without_a_second_purchase() throws Exception {
        TestOrder order = DEPOT.labelled(anOrder());

        pat.finish(order);

        assertThat(purchases(order)).hasSize(1);
        awaitTheOneLabel(order);
    }

    @Test
    void a_packer_goes_on_while_the_carrier_fails_and_the_box_comes_up_again_with_its_label() throws Exception {
        Packer.clearTheShelves(DEPOT);
        TestOrder order = toPack(anOrder());
        TestOrder next = toPack(anOrder());
        pat.fill(order);
        carrier.emptyBalance(true);

        assertThat(pat.weigh(order, 800).text("/step")).isEqualTo("await_label");
        assertThat(pat.take(5).expect(201).text("/parcels/0/shipmentId")).isEqualTo(DEPOT.field(next, "id"));
        carrier.emptyBalance(false);

        awaitTheOneLabel(order);
        assertThat(Packer.at(DEPOT).take(5).text("/parcels/0/step")).isEqualTo("print");
    }

    @Test
    void a_packer_sees_the_rates_of_their_own_parcel_and_chooses_one() throws Exception {
        TestOrder order = toPack(anOrder());
        pat.fill(order);
        String rates = pat.path(order) + "/rates?weightGrams=800";

        JsonNode second = pat.api().get(rates).expect(200).items().get(1);
        Packer.at(DEPOT).api().get(rates).expect(404);
        var choice = Map.of("carrier", second.get("carrier"), "service", second.get("service"));
        pat.api().post(pat.path(order) + "/pack", Map.of("rate", choice)).expect(422);
        pat.api()
                .post(pat.path(order) + "/pack", Map.of("weightGrams", 800, "rate", choice))
                .expect(202);

        assertThat(awaitTheOneLabel(order).service()).isEqualTo("Priority");
    }

    @Test
    void a_price_over_the_limit_is_the_offices_to_agree_to() throws Exception {
        setting.method("Cheap", Map.of("carrier", "easypost", "buy", "at_packing", "maxPrice", Parcels.usd("1.00")));
        TestOrder order = anOrder().by("Cheap");
        DEPOT.send(order.accepted());
        pat.fill(order);

        var agreeing = Map.of("carrier", "USPS", "service", "Priority", "price", Parcels.usd("99.00"));
        pat.api()
                .post(pat.path(order) + "/pack", Map.of("weightGrams", 800, "rate", agreeing))
                .expect(202);

        DEPOT.awaitAttention(order, "too_expensive");
        assertThat(pat.step(order)).isEqualTo("put_aside");
        JsonNode quote = DEPOT.shipment(order).get("quote");
        pat.api().post(DEPOT.path(order) + "/accept-price", quote).expect(403);
        decide(order, "/accept-price", quote);
        awaitTheOneLabel(order);
        assertThat(pat.step(order)).isEqualTo("print");
    }

    @Test
    void a_call_back_outlasts_the_trouble_of_the_next_label() throws Exception {
        TestOrder order = DEPOT.labelled(anOrder());
        pat.finish(order);

        DEPOT.send(order.at("4 Unknown Street").accepted());

        DEPOT.awaitAttention(order, "bad_address");
        assertThat(pat.step(order)).isEqualTo("called_back");
    }

    @Test
    void after_a_refused_refund_the_address_that_is_shown_is_the_one_on_the_label() {
        TestOrder order = DEPOT.labelled(anOrder());
        carrier.refuseRefunds(true);

        DEPOT.send(order.at("2 Side St").accepted());

        DEPOT.awaitAttention(order, "refund_refused");
        assertThat(DEPOT.shipment(order).at("/shipTo/street1").asString()).isEqualTo("1 Main St");
    }
}
