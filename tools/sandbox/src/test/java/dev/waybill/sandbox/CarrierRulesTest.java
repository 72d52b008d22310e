package dev.waybill.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waybill.sandbox.Client.Answer;
import dev.waybill.sandbox.control.Ledger;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What the carrier offers for a parcel, and what it refuses. */
class CarrierRulesTest extends SandboxFixture {

    @Test
    void a_price_grows_with_weight_bulk_and_distance() {
        assertThat(priority(new Parcel()))
                .isLessThan(priority(new Parcel().with("/parcel/weight", 40)))
                .isLessThan(priority(new Parcel().with("/parcel/length", 40).with("/parcel/width", 20)))
                .isLessThan(priority(new Parcel().with("/to_address/zip", "94104")));
    }

    @ParameterizedTest
    @CsvSource({"weight, 1121, 70 pounds", "length, 111, 130 inches"})
    void a_parcel_beyond_the_limits_gets_no_rate_but_a_message(String measure, int value, String message) {
        var shipment = new Parcel().with("/parcel/" + measure, value).ratedBy(client);

        assertThat(shipment.json().path("rates")).isEmpty();
        assertThat(shipment.text("/messages/0/message")).contains(message);
    }

    @Test
    void a_parcel_without_weight_is_refused() {
        assertThat(new Parcel().with("/parcel/weight", 0).ratedBy(client).text("/error/code"))
                .isEqualTo("SHIPMENT.INVALID_PARAMS");
    }

    @Test
    void an_express_rate_promises_no_time_and_on_one_road_does_not_even_estimate() {
        var usual = rate(new Parcel().ratedBy(client), "Express");
        var untimed = rate(new Parcel().on("1 Untimed Road").ratedBy(client), "Express");

        assertThat(usual.path("delivery_days").isNull()).isTrue();
        assertThat(usual.path("est_delivery_days").asInt()).isOne();
        assertThat(untimed.path("est_delivery_days").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"'', ME, phone", "2025550123, Maine, two-letter", "2025550123, ME, ''"})
    void fedex_needs_a_phone_and_a_states_code_and_the_post_does_not(String phone, String state, String objection) {
        var parcel = new Parcel()
                .on("1 Courier Court")
                .with("/to_address/phone", phone)
                .with("/to_address/state", state);

        var fedex = buy(parcel.ratedBy(client), "FEDEX_GROUND");

        assertThat(fedex.status()).isEqualTo(objection.isEmpty() ? 200 : 422);
        assertThat(fedex.json().at("/error/message").asString("")).contains(objection);
        assertThat(buy(parcel.ratedBy(client), "Priority").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            US, US, APO,        AE, 09012, true
            US, GU, Hagatna,    '', 96910, true
            US, US, Hagatna,    GU, 96910, true
            US, PR, San Juan,   '', 00901, false
            US, US, St Thomas,  VI, 00802, false
            US, CA, Toronto,    ON, M5V,   true
            DE, FR, Lyon,       '', 69001, false
            DE, ES, Las Palmas, '', 35001, true
            DE, CH, Bern,       '', 3001,  true
            """)
    void customs_goes_by_the_border_and_not_by_the_country(
            String from, String to, String city, String state, String zip, boolean needed) {
        var parcel = new Parcel()
                .with("/from_address/country", from)
                .to(to)
                .with("/to_address/city", city)
                .with("/to_address/state", state)
                .with("/to_address/zip", zip);

        assertThat(parcel.boughtBy(client).json().at("/error/code").asString(""))
                .isEqualTo(needed ? "SHIPMENT.CUSTOMS_INFO.REQUIRED" : "");
        assertThat(parcel.declared().boughtBy(client).json().path("forms")).hasSize(needed ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "/customs_signer, ''",
        "/customs_certify, false",
        "/customs_items/0/hs_tariff_number, 69",
        "/customs_items/0/origin_country, Portugal",
        "/customs_items/0/value, 0"
    })
    void an_incomplete_declaration_is_refused_by_its_field(String field, String value) {
        var refused = new Parcel()
                .to("GB")
                .declared()
                .with("/customs_info" + field, value)
                .ratedBy(client);

        assertThat(refused.status()).isEqualTo(422);
        assertThat(refused.text("/error/errors/0/field")).endsWith(field.substring(field.lastIndexOf('/') + 1));
    }

    @Test
    void declared_goods_cannot_weigh_more_than_their_parcel() {
        assertThat(new Parcel()
                        .to("GB")
                        .declared()
                        .with("/parcel/weight", 9.9)
                        .boughtBy(client)
                        .text("/error/message"))
                .contains("weigh more");
    }

    @Test
    void the_ledger_tells_weights_customs_and_returns() {
        new Parcel().to("GB").declared().boughtBy(client);
        new Parcel().with("/is_return", true).with("/parcel/weight", 3).boughtBy(client);

        assertThat(sandbox.ledger().purchasesFor("order-1"))
                .extracting(Ledger.Purchase::weightOunces, Ledger.Purchase::customs, Ledger.Purchase::isReturn)
                .containsExactly(tuple(12.5, true, false), tuple(3.0, false, true));
        assertThat(client.get("/ledger").json().at("/purchases/0").propertyNames())
                .contains("orderId", "weightOunces", "customs", "isReturn");
    }

    @Test
    void verification_suggests_the_street_that_was_meant() {
        var error = new Parcel()
                .on("9 Mian Street")
                .ratedBy(client)
                .json()
                .at("/to_address/verifications/delivery/errors/0");

        assertThat(error.path("field").asString()).isEqualTo("street1");
        assertThat(error.path("suggestion").asString()).isEqualTo("9 Main Street");
    }

    @ParameterizedTest
    @CsvSource({
        "unavailable, US, 201, ADDRESS.VERIFY.UNAVAILABLE",
        "upstream_unavailable, US, 422, ADDRESS.VERIFY.UPSTREAM_UNAVAILABLE",
        "domestic_only, GB, 201, ADDRESS.VERIFY.INTL_NOT_ENABLED",
        "domestic_only, PR, 201, ''"
    })
    void verification_can_fail_without_a_word_about_the_address(String state, String country, int status, String code) {
        client.call("PUT", "/controls", "{\"verification\": \"%s\"}".formatted(state));

        var verified = new Parcel().to(country).ratedBy(client);

        assertThat(verified.status()).isEqualTo(status);
        assertThat(verified.json()
                        .at(status == 201 ? "/to_address/verifications/delivery/errors/0/code" : "/error/code")
                        .asString(""))
                .isEqualTo(code);
        assertThat(new Parcel()
                        .to(country)
                        .with("/to_address/verify", false)
                        .ratedBy(client)
                        .status())
                .isEqualTo(201);
    }

    @Test
    void replies_say_whether_the_key_is_a_test_key() {
        assertThat(new Parcel().boughtBy(client).json().findValuesAsString("mode"))
                .containsOnly("test");
        sandbox.controls().production(true);
        assertThat(new Parcel().boughtBy(client).json().findValuesAsString("mode"))
                .containsOnly("production");
    }

    @ParameterizedTest
    @CsvSource({"true, refunded", "false, rejected"})
    void a_refund_is_decided_later_and_only_once(boolean granted, String status) {
        var shipment = client.ask(new Parcel().boughtBy(client), "refund");
        var decision =
                "{\"trackingCode\": \"%s\", \"granted\": %s}".formatted(shipment.text("/tracking_code"), granted);

        assertThat(client.call("POST", "/refunds", decision).status()).isEqualTo(200);

        assertThat(client.read(shipment).text("/refund_status")).isEqualTo(status);
        assertThat(sandbox.ledger().purchases().get(0).refunded()).isEqualTo(granted);
        assertThat(client.call("POST", "/refunds", decision).text("/detail")).contains("No refund");
        if (granted) {
            soon().until(() -> !callbacks.isEmpty());
            assertThat(callbacks.get(0).body()).contains("refund.successful", shipment.text("/id"));
        }
    }

    private BigDecimal priority(Parcel parcel) {
        return new BigDecimal(
                rate(parcel.ratedBy(client), "Priority").path("rate").asString());
    }

    private Answer buy(Answer shipment, String service) {
        return client.buy(shipment, rate(shipment, service).path("id").asString());
    }

    private static JsonNode rate(Answer shipment, String service) {
        return shipment.json()
                .path("rates")
                .valueStream()
                .filter(rate -> rate.path("service").asString().equals(service))
                .findFirst()
                .orElseThrow();
    }
}
