package dev.waybill.delivery.carrier.easypost.api;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.delivery.customs.Declaration;
import dev.waybill.delivery.customs.Regions;
import dev.waybill.delivery.handling.Box;
import dev.waybill.delivery.handling.Parcel;
import dev.waybill.delivery.shipment.Consignment;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Describes a parcel to EasyPost, which measures in inches and ounces.
 *
 * @param customs null where no border is crossed
 * @param verify whether the customer's address is to be checked
 */
public record ShipmentRequest(
        Consignment order,
        Parcel parcel,
        Address from,
        @Nullable Customs customs,
        boolean verify,
        String installation) {

    private static final double CM_PER_INCH = 2.54;
    private static final double GRAMS_PER_OUNCE = 28.349523125;
    private static final int FEWEST_PHONE_DIGITS = 7;

    /** A complete declaration, and who certifies it. */
    public record Customs(Declaration declaration, String signer) {}

    /** It names no service, because with one EasyPost would buy the label in the same call. */
    public JsonNode toJson() {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        ObjectNode shipment = body.putObject("shipment")
                .put("reference", ParcelTag.of(order, installation).text());
        ObjectNode to = fill(shipment.putObject("to_address"), order.shipTo(), recipientsPhone());
        if (verify) {
            to.put("verify", true);
        }
        fill(shipment.putObject("from_address"), from, from.phone());
        Box box = parcel.box();
        shipment.putObject("parcel")
                .put("length", tenths(box.lengthCm() / CM_PER_INCH))
                .put("width", tenths(box.widthCm() / CM_PER_INCH))
                .put("height", tenths(box.heightCm() / CM_PER_INCH))
                .put("weight", tenths(parcel.grams() / GRAMS_PER_OUNCE));
        if (order.isReturn()) {
            // EasyPost swaps the addresses itself.
            shipment.put("is_return", true);
        }
        if (customs != null) {
            declare(shipment.putObject("customs_info"), customs);
        }
        // Only a picture can be converted to ZPL later.
        ObjectNode options =
                shipment.putObject("options").put("label_format", "PNG").put("label_size", "4x6");
        order.contents()
                .cash()
                .ifPresent(cash -> options.put("cod_amount", cash.amount()).put("cod_method", "CASH"));
        return body;
    }

    /** Some services insist on one, and take the shop's. */
    private @Nullable String recipientsPhone() {
        return Stream.of(order.shipTo().phone(), order.phone(), from.phone())
                .filter(phone -> phone != null
                        && phone.chars().filter(Character::isDigit).count() >= FEWEST_PHONE_DIGITS)
                .findFirst()
                .orElse(null);
    }

    /** Carriers refuse items that outweigh their parcel, so the scale's word goes before the catalogue's. */
    private void declare(ObjectNode info, Customs papers) {
        Declaration declared = papers.declaration();
        ArrayNode items = info.put("customs_certify", true)
                .put("customs_signer", papers.signer())
                .put("contents_type", order.isReturn() ? "returned_goods" : "merchandise")
                .put("restriction_type", "none")
                .put("non_delivery_option", "return")
                .put("eel_pfc", declared.exportCode())
                .putArray("customs_items");
        long grams =
                declared.lines().stream().mapToLong(Declaration.Line::grams).sum();
        double share = Math.min(1, (double) parcel.grams() / grams);
        for (Declaration.Line line : declared.lines()) {
            BigDecimal ounces =
                    BigDecimal.valueOf(line.grams() * share / GRAMS_PER_OUNCE).setScale(3, RoundingMode.DOWN);
            items.addObject()
                    .put("description", line.name())
                    .put("code", line.sku())
                    .put("quantity", line.quantity())
                    .put("weight", ounces.max(new BigDecimal("0.001")))
                    .put("value", line.value())
                    .put("currency", declared.currency())
                    .put("hs_tariff_number", tariffOf(line))
                    .put("origin_country", line.originCountry());
        }
    }

    /** Digits beyond the tenth are a single country's. */
    private static String tariffOf(Declaration.Line line) {
        String digits = requireNonNull(line.hsCode()).replaceAll("\\D", "");
        return digits.substring(0, Math.min(digits.length(), 10));
    }

    private static ObjectNode fill(ObjectNode json, Address address, @Nullable String phone) {
        return json.put("name", address.name())
                .put("company", address.company())
                .put("street1", address.street1())
                .put("street2", address.street2())
                .put("city", AddressFormat.townOf(address))
                .put("state", Regions.codeOf(address))
                .put("zip", address.postcode())
                .put("country", address.country())
                .put("phone", phone);
    }

    /** Rounded up, as a parcel that is declared too light is billed again. */
    private static BigDecimal tenths(double measure) {
        return BigDecimal.valueOf(measure)
                .setScale(6, RoundingMode.HALF_UP)
                .setScale(1, RoundingMode.UP)
                .max(new BigDecimal("0.1"));
    }
}
