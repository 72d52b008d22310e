package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.Depot.eventually;
import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.ShipFrom;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.Zpls;
import dev.waybill.sandbox.control.Fault;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.control.Verification;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AddressesAndPapersTest extends AtTheSandbox {

    @Test
    void a_refused_address_shows_the_carriers_suggestion_and_can_be_shipped_to_as_it_is() {
        TestOrder order = anOrder().at("9 Mian Street");
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "bad_address");
        assertThat(DEPOT.shipment(order).at("/suggestedAddress/street1").stringValue())
                .isEqualToIgnoringCase("9 Main Street");

        DEPOT.api().post(DEPOT.path(order) + "/accept-address").expect(202);

        awaitTheOneLabel(order);
        assertThat(DEPOT.shipment(order).at("/shipTo/street1").stringValue()).isEqualTo("9 Mian Street");

        DEPOT.send(order.at("9 Unknown Street").accepted());

        DEPOT.awaitAttention(order, "bad_address");
    }

    @ParameterizedTest
    @EnumSource(
            value = Verification.class,
            names = {"UNAVAILABLE", "UPSTREAM_UNAVAILABLE", "DOMESTIC_ONLY"})
    void a_verification_that_does_not_work_says_nothing_about_the_address(Verification broken) {
        carrier.verification(broken);

        TestOrder order = DEPOT.labelled(anOrder().of(Parcels.CODED_MUGS).to(Parcels.YORK));

        assertThat(DEPOT.timeline(order)).doesNotContain("attention_needed");
        assertThat(DEPOT.timeline(order).contains("attempt_failed"))
                .as("tried again")
                .isEqualTo(broken != Verification.DOMESTIC_ONLY);
    }

    @Test
    void a_service_gets_the_phone_and_the_code_that_it_needs_or_gives_way_to_the_next() {
        var written = new Address("Ada", "1 Courier Court", null, "Portland", "Maine", "04101", "US");
        assertThat(awaitTheOneLabel(DEPOT.labelled(anOrder().to(written))).service())
                .isEqualTo("GroundAdvantage");

        DEPOT.api()
                .put(
                        "/ship-from",
                        new ShipFrom(
                                "Shop",
                                "12 Wharf Road",
                                null,
                                "Boston",
                                "Massachusetts",
                                "02110",
                                "US",
                                "6175550100",
                                null))
                .expect(200);

        assertThat(awaitTheOneLabel(DEPOT.labelled(anOrder().to(written))).service())
                .isEqualTo("FEDEX_GROUND");
    }

    @Test
    void express_wins_where_the_carrier_gives_no_time_for_it() {
        assertThat(awaitTheOneLabel(
                                DEPOT.labelled(anOrder().at("1 Untimed Road").express()))
                        .service())
                .isEqualTo("Express");
    }

    @ParameterizedTest
    @CsvSource({"APO, AE, 09012, US, true", "Hagatna, GU, 96910, US, true", "San Juan, PR, 00901, PR, false"})
    void forms_follow_the_customs_border(String city, String region, String postcode, String country, boolean forms) {
        TestOrder order = anOrder()
                .of(Parcels.CODED_MUGS)
                .to(new Address("Ada", "1 Main St", null, city, region, postcode, country));

        assertThat(awaitTheOneLabel(DEPOT.labelled(order)).customs()).isEqualTo(forms);
    }

    @Test
    void missing_customs_data_is_filled_in_and_the_papers_print_with_the_label() throws Exception {
        TestOrder order = anOrder().to(Parcels.YORK);
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "needs_customs");
        assertThat(DEPOT.api()
                        .get(DEPOT.path(order) + "/customs")
                        .json()
                        .at("/items/0/missing")
                        .toString())
                .isEqualTo("[\"hsCode\",\"originCountry\"]");

        decide(order, "/customs", Map.of("items", List.of(Map.of("sku", "MUG", "hsCode", "6912.00"))));
        assertThat(DEPOT.awaitAttention(order, "needs_customs")).contains("MUG has no country of origin");
        decide(order, "/customs", Map.of("items", List.of(Map.of("sku", "MUG", "originCountry", "PT"))));

        assertThat(awaitTheOneLabel(order).customs()).isTrue();
        List<String> papers = Pdfs.pageSizes(
                DEPOT.api().get(DEPOT.path(order) + "/papers").expect(200).bytes());
        byte[] run = DEPOT.api()
                .post("/labels", Map.of("ids", List.of(DEPOT.field(order, "id"))))
                .bytes();
        assertThat(Pdfs.pageSizes(run)).hasSize(1 + papers.size()).startsWith("4x6");
        assertThat(Pdfs.text(run)).contains("SAMPLE");
    }

    @Test
    void a_parcel_that_is_corrected_to_stay_at_home_needs_no_papers_whatever_was_filled_in() {
        TestOrder order = anOrder().to(Parcels.YORK);
        DEPOT.send(order.accepted());
        DEPOT.awaitAttention(order, "needs_customs");
        decide(order, "/customs", Map.of("items", List.of(Map.of("sku", "MUG", "hsCode", "6912.00"))));

        DEPOT.send(order.to(TestOrder.address("Ada Example", "1 Main St")).accepted());

        assertThat(awaitTheOneLabel(order).customs()).isFalse();
    }

    @Test
    void zpl_is_the_carriers_own_and_a_picture_of_the_label_while_the_carrier_gives_none() throws Exception {
        TestOrder order = DEPOT.labelled(anOrder());
        String code = DEPOT.field(order, "trackingCode");
        String zpl = DEPOT.path(order) + "/label?format=zpl";
        carrier.failNext(Operation.CONVERT_LABEL, Fault.SERVER_ERROR, 1);

        assertThat(new Zpls(DEPOT.api().get(zpl).expect(200).bytes()).barcode()).isEqualTo(code);
        assertThat(DEPOT.api().get(zpl).expect(200).body()).contains("^XA", code);

        int conversions = calls(Operation.CONVERT_LABEL);
        assertThat(DEPOT.api().get(zpl).expect(200).body()).contains(code);
        assertThat(calls(Operation.CONVERT_LABEL)).isEqualTo(conversions);
    }

    @Test
    void a_return_label_is_bought_once_without_a_packer_and_refunded_if_it_is_not_used() {
        TestOrder order = toPack(anOrder().express());
        carrier.failNext(Operation.BUY, Fault.DROP_REPLY, 1);

        DEPOT.send(
                order.planned(TestOrder.parcel(1, 2, Instruction.SHIP), TestOrder.comingBack(2, 1, Instruction.SHIP)));

        eventually(() -> assertThat(DEPOT.api()
                        .get("/shipments?status=labelled&orderId=" + order.id())
                        .items())
                .hasSize(1));
        assertThat(purchases(order))
                .singleElement()
                .matches(sold -> sold.isReturn()
                        && sold.sequence() == 2
                        && sold.service().equals("GroundAdvantage"));

        DEPOT.send(order.planned(
                TestOrder.parcel(1, 2, Instruction.SHIP), TestOrder.comingBack(2, 1, Instruction.CANCEL)));

        eventually(() -> assertThat(liveLabels(order)).isEmpty());
    }

    @Test
    void the_carrier_is_asked_to_collect_what_is_paid_at_the_door_and_another_amount_replaces_the_label() {
        setting.method("Cash", Map.of("carrier", "easypost", "collectingServices", List.of("Priority")));
        TestOrder order = anOrder().by("Cash");

        DEPOT.send(order.planned(TestOrder.collecting(2, new Money("25.00", "USD"))));
        assertThat(awaitTheOneLabel(order).collect()).isEqualTo("25.00");

        DEPOT.send(order.planned(TestOrder.collecting(2, new Money("29.90", "USD"))));
        assertThat(awaitTheOneLabel(order).collect()).isEqualTo("29.90");

        DEPOT.send(order.accepted());
        assertThat(awaitTheOneLabel(order).collect()).isNull();
    }

    @Test
    void nothing_is_bought_for_cash_on_delivery_until_the_method_names_a_service_that_collects() {
        setting.method("Cash", Map.of("carrier", "easypost"));
        TestOrder order = anOrder().by("Cash");
        DEPOT.send(order.planned(TestOrder.collecting(2, new Money("25.00", "USD"))));
        DEPOT.awaitAttention(order, "not_collected");
        DEPOT.api().get(DEPOT.path(order) + "/rates").expect(409, "no_rates");
        assertThat(purchases(order)).isEmpty();

        setting.method("Cash", Map.of("carrier", "easypost", "collectingServices", List.of("USPS Priority")));

        assertThat(awaitTheOneLabel(order).service()).isEqualTo("Priority");
        assertThat(DEPOT.api().get(DEPOT.path(order) + "/rates").json().findValuesAsString("service"))
                .containsExactly("Priority");
    }

    @Test
    void a_parcel_that_no_offered_service_collects_for_goes_on_once_its_order_is_paid() {
        setting.method("Cash", Map.of("carrier", "easypost", "collectingServices", List.of("UPS Ground")));
        TestOrder order = anOrder().by("Cash");
        DEPOT.send(order.planned(TestOrder.collecting(2, new Money("25.00", "USD"))));
        DEPOT.awaitAttention(order, "not_collected");

        DEPOT.send(order.accepted());

        assertThat(awaitTheOneLabel(order).collect()).isNull();
    }
}
