package dev.waybill.delivery.carrier.easypost;

import static dev.waybill.delivery.TestOrder.anOrder;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.Money;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.shipping.RateRule;
import dev.waybill.delivery.Parcels;
import dev.waybill.delivery.carrier.easypost.api.AddressCheck;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.Purchases;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.carrier.easypost.api.ScanForm;
import dev.waybill.delivery.carrier.easypost.api.ShipmentRequest;
import dev.waybill.delivery.carrier.easypost.api.Tracker;
import dev.waybill.delivery.customs.Declaration;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.handling.Pricing;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.rate.RateRules;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.testkit.SampleData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The client against the example replies that EasyPost publishes. */
class VendorRepliesTest {

    private static final String SIGNATURE =
            "hmac-sha256-hex=38f3f53c103713df81616a0a186d77141957323ec21d5fe9363db93840f527db";

    @Test
    void a_rated_shipment_gives_its_cheapest_and_its_fastest_rate() {
        RemoteShipment rated = RemoteShipment.of(sample("shipments-create.json"));

        assertThat(rated.id()).startsWith("shp_");
        assertThat(rated.postage()).isNull();
        assertThat(rated.address().verdict()).isEqualTo(AddressCheck.Verdict.PASSED);
        assertThat(bestPrice(rated, RateRule.CHEAPEST)).isEqualTo("8.20");
        assertThat(bestPrice(rated, RateRule.FASTEST))
                .as("the cheaper of two that take two days")
                .isEqualTo("11.01");
    }

    @Test
    void a_bought_shipment_gives_its_label() {
        RemoteShipment.Postage postage =
                RemoteShipment.of(sample("shipments-buy.json")).postage();

        assertThat(postage.label()).isEqualTo(new Label("USPS", "9434600208303109842228"));
        assertThat(postage.file().getPath()).endsWith(".png");
        assertThat(postage.refunded()).isFalse();
        assertThat(postage.sale())
                .isEqualTo(new Sale(
                        "GroundAdvantage",
                        new Money("8.20", "USD"),
                        "https://track.easypost.com/djE6dHJrX2JlYmU3MzU3Y2M3ZTRlYmM5MjQ4YmRkNzE5MTA4NGFm",
                        true));
        assertThat(postage.soldAt()).isEqualTo("2025-05-09T20:40:08Z");
        assertThat(postage.papers()).isEmpty();
        assertThat(postage.tracker().scans()).isEmpty();
    }

    @Test
    void a_submitted_refund_counts_as_made() {
        assertThat(RemoteShipment.of(sample("shipping-refund-refund.json"))
                        .postage()
                        .refunded())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"refunded, true", "not_applicable, true", "rejected, false"})
    void so_does_a_label_that_is_billed_only_when_scanned(String status, boolean refunded) {
        var reply = (ObjectNode) sample("shipping-refund-refund.json");

        assertThat(RemoteShipment.of(reply.put("refund_status", status))
                        .postage()
                        .refunded())
                .isEqualTo(refunded);
    }

    @Test
    void a_failed_verification_gives_its_reason_in_both_forms() {
        CarrierError strict = CarrierError.answered(
                422, sample("addresses-verify-strict-param.json").path("error"));

        AddressCheck check = AddressCheck.of(sample("addresses-verify-param.json"));

        assertThat(check.verdict()).isEqualTo(AddressCheck.Verdict.REFUSED);
        assertThat(check.said()).isEqualTo("Address not found");
        assertThat(check.suggestionFor(
                        new Address("Ada", "000 Unknown Street", null, "not a city", "ZZ", "00001", "US")))
                .as("the address as it was sent")
                .isNull();
        assertThat(Reasons.purchaseRefused(strict).cause()).isEqualTo(Cause.BAD_ADDRESS);
        assertThat(strict.said()).isEqualTo("Unable to verify address; Address not found");
    }

    @Test
    void an_errors_entries_may_be_strings_and_stay_out_of_its_message() {
        var error = CarrierError.answered(
                422, JsonMapper.shared().readTree("{\"code\":\"X\",\"message\":\"No\",\"errors\":[\"1 Main St\"]}"));

        assertThat(error.said()).isEqualTo("No; 1 Main St");
        assertThat(error).hasMessage("EasyPost answered 422 X");
    }

    @Test
    void a_tracker_gives_only_the_scans_after_the_parcel_has_left() {
        Tracker travelling = Tracker.of(sample("event-body.json").path("result"));

        assertThat(Tracker.of(sample("trackers-retrieve.json")).scans()).isEmpty();
        assertThat(travelling.reference()).isNull();
        assertThat(travelling.scans()).hasSize(6).allMatch(scan -> scan.status() == ShipmentStatus.IN_TRANSIT);
        assertThat(travelling.scans().get(0).at()).isEqualTo("2024-07-31T19:27:00Z");
    }

    @Test
    void the_published_signature_holds_for_its_body_and_secret_alone() throws IOException {
        String body = Files.readString(SampleData.folder("easypost").resolve("event-body.json"))
                .stripTrailing();

        assertThat(new Signatures("sécret").isGenuine(body.getBytes(UTF_8), SIGNATURE))
                .isTrue();
        assertThat(new Signatures("sécret").isGenuine((body + " ").getBytes(UTF_8), SIGNATURE))
                .isFalse();
        assertThat(new Signatures("secret").isGenuine(body.getBytes(UTF_8), SIGNATURE))
                .isFalse();
        assertThat(new Signatures("").isGenuine(body.getBytes(UTF_8), SIGNATURE))
                .isFalse();
    }

    @Test
    void a_return_is_rated_like_any_parcel() {
        assertThat(bestPrice(RemoteShipment.of(sample("returns-create.json")), RateRule.CHEAPEST))
                .isEqualTo("8.20");
    }

    @Test
    void a_converted_label_gives_its_zpl() {
        assertThat(RemoteShipment.of(sample("shipments-label.json"))
                        .postage()
                        .zpl()
                        .getPath())
                .endsWith(".zpl");
    }

    @Test
    void a_scan_form_gives_its_file_and_its_codes() {
        ScanForm form = ScanForm.of(sample("scan-form-create.json"));

        assertThat(form.trackingCodes()).containsExactly("9405500208303109884151");
        assertThat(form.file().getPath()).endsWith(".pdf");
        assertThat(form.failure()).isNull();
    }

    @Test
    void a_list_of_other_programs_shipments_holds_no_label_of_ours() {
        JsonNode page = sample("shipments-list.json");

        assertThat(Purchases.of(page).tagged()).isEmpty();
        assertThat(page.get("shipments").values())
                .isNotEmpty()
                .allMatch(json -> RemoteShipment.of(json).id().startsWith("shp_"));
    }

    @Test
    void customs_are_declared_in_the_fields_that_the_vendor_gives_back() {
        JsonNode vendors = sample("customs-infos-create.json");
        Shipment shipment = Parcels.of(anOrder().of(Parcels.CODED_MUGS).to(Parcels.YORK));
        var customs = new ShipmentRequest.Customs(Declaration.of(shipment, Parcels.SHOP), "Sam Signer");

        JsonNode ours = new ShipmentRequest(
                        shipment.consignment(), new Parcel(Parcels.SMALL, 567), Parcels.SHOP, customs, true, "a1")
                .toJson()
                .at("/shipment/customs_info");

        assertThat(vendors.propertyNames()).containsAll(ours.propertyNames());
        assertThat(vendors.at("/customs_items/0").propertyNames())
                .containsAll(ours.at("/customs_items/0").propertyNames());
        assertThat(ours.get("eel_pfc")).isEqualTo(vendors.get("eel_pfc"));
        assertThat(ours.at("/customs_items/0/value").asDecimal()).isEqualTo("25.00");
        assertThat(ours.at("/customs_items/0/weight").asDecimal())
                .as("no more than the parcel weighed")
                .isEqualTo("20.000");
    }

    private static String bestPrice(RemoteShipment rated, RateRule rule) {
        return new RateRules(rule, List.of(), null, Pricing.NONE, null)
                .ranked(rated.rates())
                .get(0)
                .price()
                .amount();
    }

    private static JsonNode sample(String name) {
        return JsonMapper.shared().readTree(SampleData.folder("easypost").resolve(name));
    }
}
