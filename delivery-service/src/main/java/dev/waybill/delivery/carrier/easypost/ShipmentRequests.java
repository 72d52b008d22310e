package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.DeliverySettings;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Describes an order's parcel to EasyPost, which measures in inches and ounces. */
@Component
@WithEasyPost
class ShipmentRequests {

    private static final double CM_PER_INCH = 2.54;
    private static final double GRAMS_PER_OUNCE = 28.349523125;

    private final DeliverySettings.ShipFrom from;
    private final EasyPostSettings.Parcel box;

    ShipmentRequests(DeliverySettings delivery, EasyPostSettings settings) {
        if (delivery.shipFrom() == null) {
            throw new InvalidConfigurationPropertyValueException(
                    "waybill.ship-from", null, "EasyPost needs the address that parcels leave from.");
        }
        this.from = delivery.shipFrom();
        this.box = settings.parcel();
    }

    String originCountry() {
        return from.country();
    }

    /** It names no service, because with one EasyPost would buy the label in the same call. */
    JsonNode toRate(Consignment order, String installation) {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        ObjectNode shipment = body.putObject("shipment")
                .put("reference", ParcelTag.of(order, installation).text());
        fill(shipment.putObject("to_address"), order.shipTo(), order.phone()).put("verify", true);
        fill(shipment.putObject("from_address"), from.address(), from.phone());
        shipment.putObject("parcel")
                .put("length", tenths(box.lengthCm() / CM_PER_INCH))
                .put("width", tenths(box.widthCm() / CM_PER_INCH))
                .put("height", tenths(box.heightCm() / CM_PER_INCH))
                .put("weight", tenths((order.weightGrams() + box.packagingGrams()) / GRAMS_PER_OUNCE));
        shipment.putObject("options").put("label_format", "PDF").put("label_size", "4x6");
        return body;
    }

    private static ObjectNode fill(ObjectNode json, Address address, @Nullable String phone) {
        return json.put("name", address.name())
                .put("street1", address.street1())
                .put("street2", address.street2())
                .put("city", address.city())
                .put("state", address.region())
                .put("zip", address.postcode())
                .put("country", address.country())
                .put("phone", phone);
    }

    /** Rounded up, as a parcel that is declared too light is billed again. */
    private static BigDecimal tenths(double measure) {
        return BigDecimal.valueOf(measure).setScale(6, RoundingMode.HALF_UP).setScale(1, RoundingMode.UP);
    }
}
