package dev.waybill.delivery.carrier.easypost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.testkit.SampleData;
import java.io.IOException;
import java.nio.file.Files;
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
        assertThat(rated.addressFault()).isNull();
        assertThat(Rate.best(rated.rates(), false).orElseThrow().price()).isEqualTo("8.20");
        assertThat(Rate.best(rated.rates(), true).orElseThrow().price())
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

        assertThat(RemoteShipment.faultOf(sample("addresses-verify-param.json")))
                .isEqualTo("Address not found");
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

    private static JsonNode sample(String name) {
        return JsonMapper.shared().readTree(SampleData.folder("easypost").resolve(name));
    }
}
