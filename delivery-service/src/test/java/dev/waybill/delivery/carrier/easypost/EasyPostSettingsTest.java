package dev.waybill.delivery.carrier.easypost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.ShipmentKind;
import dev.waybill.delivery.TestOrder;
import dev.waybill.delivery.carrier.easypost.api.EasyPostSettings;
import dev.waybill.delivery.carrier.easypost.api.ShipmentRequest;
import dev.waybill.delivery.handling.Contents;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.handling.Wishes;
import dev.waybill.delivery.method.Method;
import dev.waybill.delivery.setup.Defaults;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.DeliverySettings;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import tools.jackson.databind.JsonNode;

class EasyPostSettingsTest {

    @EnableConfigurationProperties({DeliverySettings.class, EasyPostSettings.class})
    static class Settings {}

    private final ApplicationContextRunner withEasyPost = new ApplicationContextRunner()
            .withUserConfiguration(Settings.class, Defaults.class)
            .withPropertyValues("waybill.carrier=easypost");
    private final ApplicationContextRunner withKey = withEasyPost.withPropertyValues("waybill.easypost.api-key=k");
    private final ApplicationContextRunner complete = withKey.withPropertyValues(
            "waybill.ship-from.name=Shop",
            "waybill.ship-from.street1=1 Wharf Road",
            "waybill.ship-from.city=Boston",
            "waybill.ship-from.country=US");

    @Test
    void a_missing_or_wrong_setting_stops_the_start_and_is_named() {
        assertFails(withEasyPost, "is required when waybill.carrier is easypost");
        assertFails(withKey, "waybill.ship-from");
        assertFails(complete.withPropertyValues("waybill.ship-from.country=USA"), "two-letter code");
        assertFails(complete.withPropertyValues("waybill.easypost.base-url=localhost"), "http or https URL");
    }

    @Test
    void a_parcel_is_declared_in_inches_and_ounces_with_its_packaging_and_is_not_bought_by_the_same_call() {
        var order = new Consignment(
                new UUID(0, 1),
                1,
                ShipmentKind.OUTBOUND,
                1,
                false,
                false,
                null,
                null,
                TestOrder.address("Ada", "1 Main St"),
                null,
                false,
                null,
                700,
                List.of(),
                null,
                Contents.NONE,
                Wishes.NONE,
                null,
                false,
                false,
                null);

        complete.withPropertyValues("waybill.easypost.parcel.length-cm=25.4").run(context -> {
            Parcel parcel = Method.estimate(
                            order, context.getBean(Defaults.class).method().box())
                    .orElseThrow();
            JsonNode shipment = new ShipmentRequest(
                            order, parcel, TestOrder.address("Shop", "1 Wharf Road"), null, true, "a1")
                    .toJson()
                    .get("shipment");

            assertThat(shipment.get("parcel").toString())
                    .isEqualTo("{\"length\":10.0,\"width\":7.9,\"height\":4.0,\"weight\":30.0}");
            assertThat(shipment.at("/to_address/verify").asBoolean()).isTrue();
            assertThat(shipment.has("service")).isFalse();
        });
    }

    private static void assertFails(ApplicationContextRunner runner, String words) {
        runner.run(
                context -> assertThat(context.getStartupFailure()).rootCause().hasMessageContaining(words));
    }
}
