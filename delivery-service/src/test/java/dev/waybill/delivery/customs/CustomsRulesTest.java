package dev.waybill.delivery.customs;

import static dev.waybill.delivery.TestOrder.anOrder;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Instruction;
import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.shipping.CustomsRequest;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.shipment.Shipment;
import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CustomsRulesTest {

    @ParameterizedTest
    @CsvSource({
        "US, Portland, ME, 04101, US, false",
        "US, San Juan, PR, 00901, US, false",
        "US, San Juan, , 00901, PR, false",
        "US, St Thomas, , 00802, VI, false",
        "US, APO, AE, 09012, US, true",
        "US, F.P.O., , 96349, US, true",
        "US, Hagatna, Guam, 96910, US, true",
        "US, Hagatna, , 96910, GU, true",
        "US, Toronto, ON, M5V 2T6, CA, true",
        "DE, Madrid, , 28001, ES, false",
        "DE, Las Palmas, , 35001, ES, true",
        "DE, York, , YO1 7HH, GB, true"
    })
    void a_customs_border_is_not_always_a_countrys(
            String from, String city, String region, String postcode, String to, boolean crossed) {
        var shop = new Address("Shop", "1 Road", null, "Town", null, "10115", from);

        assertThat(CustomsBorders.lieBetween(shop, new Address("Ada", "1 St", null, city, region, postcode, to)))
                .isEqualTo(crossed);
    }

    @ParameterizedTest
    @CsvSource({"US, New York, NY", "US, n.y., NY", "CA, Québec, QC", "US, Atlantis, Atlantis", "AU, Victoria, Victoria"
    })
    void a_state_is_given_by_its_code_where_it_has_one(String country, String written, String given) {
        assertThat(Regions.codeOf(new Address("Ada", "1 St", null, "Town", written, null, country)))
                .isEqualTo(given);
    }

    @Test
    void what_is_missing_is_named_and_can_be_filled_in_bit_by_bit() {
        Shipment shipment = Parcels.of(
                anOrder().to(Parcels.YORK).of(Parcels.CODED_MUGS, new OrderLine("CARD", "Card", 3, "0.00", 0)));
        assertThat(declared(shipment).gaps()).isEqualTo("CARD has no tariff code, country of origin, weight, value");

        shipment = filled(shipment, new CustomsRequest.Entry("CARD", "490900", "US", null, null));
        shipment = filled(shipment, new CustomsRequest.Entry("CARD", null, null, 10, "0.50"));

        assertThat(declared(shipment).isComplete()).isTrue();
        assertThat(declared(shipment).lines().get(1))
                .isEqualTo(new Declaration.Line("CARD", "Card", 3, "490900", "US", 10, new BigDecimal("1.50")));
    }

    @Test
    void a_parcel_declares_its_share_of_a_discounted_line() {
        TestOrder order = anOrder().of(new OrderLine("MUG", "Mug", 3, "5.00", 350, "10.00", "691200", "PT", null));
        Shipment shipment = Shipment.open(
                new UUID(0, 1),
                Parcels.consignment(order.planned(TestOrder.parcel(1, 2, Instruction.SHIP))),
                Parcels.START);

        assertThat(declared(shipment).lines().get(0).value()).isEqualTo("6.67");
    }

    @Test
    void no_exemption_is_claimed_for_goods_that_have_to_be_filed() {
        Shipment shipment = Parcels.of(anOrder()
                .to(Parcels.YORK)
                .of(new OrderLine("LENS", "Lens", 2, "1300.00", 900, "2600.00", "900211", "JP", null)));

        assertThat(declared(shipment).gaps()).contains("export filing");
        assertThat(declared(shipment.decided().declaring(new CustomsRequest(List.of(), "AES X1"), Parcels.START))
                        .exportCode())
                .isEqualTo("AES X1");
    }

    @ParameterizedTest
    @CsvSource({"USD, 2400.00, true", "GBP, 2400.00, false", "GBP, 600.00, true"})
    void in_another_currency_an_exemption_is_claimed_only_where_it_holds_at_any_rate_of_exchange(
            String currency, String value, boolean exempt) {
        Shipment shipment = Parcels.of(anOrder()
                .in(currency)
                .to(Parcels.YORK)
                .of(new OrderLine("LENS", "Lens", 1, value, 900, value, "900211", "JP", null)));

        assertThat(declared(shipment).isComplete()).isEqualTo(exempt);
    }

    private static Shipment filled(Shipment shipment, CustomsRequest.Entry entry) {
        return shipment.decided().declaring(new CustomsRequest(List.of(entry), null), Parcels.START);
    }

    private static Declaration declared(Shipment shipment) {
        return Declaration.of(shipment, Parcels.SHOP);
    }
}
