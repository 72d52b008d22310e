package dev.waybill.sandbox.carrier;

import dev.waybill.sandbox.carrier.print.LabelFormat;
import dev.waybill.sandbox.carrier.print.SampleLabel;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Shipments and their parts, as EasyPost writes them. */
final class ShipmentJson {

    private ShipmentJson() {}

    static ObjectNode shipment(Shipment shipment, String origin) {
        var details = shipment.details();
        var tariff = new Tariff(details);
        var json = resource("Shipment", shipment.id(), details.at())
                .put("reference", details.reference())
                .put("status", "unknown")
                .put("is_return", details.returning())
                .put("usps_zone", tariff.zone())
                .set("to_address", address(details.to()))
                .set("buyer_address", address(details.to()))
                .set("from_address", address(details.from()))
                .set("return_address", address(details.from()))
                .set("parcel", parcel(shipment))
                .set("rates", rates(shipment));
        json.putObject("options")
                .put("currency", "USD")
                .put("date_advance", 0)
                .putObject("payment")
                .put("type", "SENDER");
        Stream.of("messages", "forms", "fees").forEach(json::putArray);
        Json.withNulls(json, "batch_id", "batch_status", "batch_message", "insurance", "order_id");
        json.set(
                "customs_info",
                details.customs() == null ? null : details.customs().toJson(shipment.id(), details.at()));
        tariff.refusal()
                .ifPresent(why -> json.withArrayProperty("messages")
                        .addObject()
                        .put("carrier", Rate.USPS)
                        .put("carrier_account_id", accountAt(Rate.USPS))
                        .put("type", "rate_error")
                        .put("message", why));
        Json.withNulls(json, "tracking_code", "refund_status", "selected_rate", "postage_label", "tracker");
        return shipment.postage() == null ? json : withPostage(json, shipment, origin);
    }

    static ArrayNode rates(Shipment shipment) {
        return Json.array(shipment.rates().stream().map(rate -> rate(rate, shipment)));
    }

    static ObjectNode address(Address address) {
        var json = resource("Address", address.id(), address.at());
        Address.FIELDS.forEach(name -> json.put(name, address.fields().get(name)));
        var verifications = json.putObject("verifications");
        if (address.verified()) {
            verifications.set("zip4", verification(address).putNull("details"));
            verifications.set("delivery", verification(address).set("details", Json.object()));
        }
        return Json.withNulls(json, "carrier_facility", "residential", "federal_tax_id", "state_tax_id");
    }

    static ObjectNode objection(Address.Objection objection) {
        return Json.MAPPER.valueToTree(objection);
    }

    static ObjectNode resource(String type, String id, Instant at) {
        return Json.object()
                .put("id", id)
                .put("object", type)
                .put("mode", "test")
                .put("created_at", time(at))
                .put("updated_at", time(at));
    }

    static String time(Instant at) {
        return at.truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private static ObjectNode withPostage(ObjectNode json, Shipment shipment, String origin) {
        var postage = shipment.soldPostage();
        json.putArray("fees")
                .addObject()
                .put("object", "Fee")
                .put("type", "PostageFee")
                .put("amount", postage.rate().price().setScale(5).toPlainString())
                .put("charged", true)
                .put("refunded", "refunded".equals(postage.refundStatus()));
        if (shipment.invoice().isPresent()) {
            json.withArrayProperty("forms")
                    .add(resource("Form", Ids.sibling("form_", shipment.id()), postage.at())
                            .put("form_type", "commercial_invoice")
                            .put("form_url", origin + "/forms/" + shipment.id() + ".pdf")
                            .put("submitted_electronically", false));
        }
        return json.put("status", postage.status())
                .put("tracking_code", postage.trackingCode())
                .put("refund_status", postage.refundStatus())
                .set("selected_rate", rate(postage.rate(), shipment))
                .set("postage_label", label(shipment, origin))
                .set("tracker", TrackerJson.tracker(shipment));
    }

    private static ObjectNode label(Shipment shipment, String origin) {
        var format = shipment.details().format();
        var at = shipment.soldPostage().at();
        var json = resource("PostageLabel", Ids.sibling("pl_", shipment.id()), at)
                .put("date_advance", 0)
                .put("integrated_form", "none")
                .put("label_date", time(at))
                .put("label_resolution", SampleLabel.DPI)
                .put("label_size", "4x6")
                .put("label_type", "default")
                .put("label_file_type", format.mediaType())
                .put("label_url", labelUrl(shipment, format, origin))
                .put("label_pdf_url", labelUrl(shipment, LabelFormat.PDF, origin))
                .put("label_zpl_url", labelUrl(shipment, LabelFormat.ZPL, origin));
        return Json.withNulls(json, "label_epl2_url", "label_file").without("mode");
    }

    private static @Nullable String labelUrl(Shipment shipment, LabelFormat format, String origin) {
        return format == shipment.details().format()
                        || shipment.soldPostage().converted().contains(format)
                ? "%s/labels/%s.%s".formatted(origin, shipment.id(), format.extension())
                : null;
    }

    private static String accountAt(String carrier) {
        return carrier.equals(Rate.USPS) ? "ca_sandbox" : "ca_sandbox_fedex";
    }

    private static ObjectNode rate(Rate rate, Shipment shipment) {
        var json = resource("Rate", rate.id(), shipment.details().at())
                .put("service", rate.service())
                .put("carrier", rate.carrier())
                .put("billing_type", "easypost")
                .put("delivery_days", rate.isExpress() ? null : rate.days())
                .put("est_delivery_days", rate.days())
                .putNull("delivery_date")
                .put("delivery_date_guaranteed", false)
                .put("shipment_id", shipment.id())
                .put("carrier_account_id", accountAt(rate.carrier()));
        for (var kind : List.of("", "retail_", "list_")) {
            json.put(kind + "rate", rate.price().toPlainString()).put(kind + "currency", "USD");
        }
        return json;
    }

    private static ObjectNode parcel(Shipment shipment) {
        var details = shipment.details();
        var json = resource("Parcel", Ids.sibling("prcl_", shipment.id()), details.at());
        Stream.of("length", "width", "height", "predefined_package")
                .forEach(name -> json.set(name, details.parcel().get(name)));
        return json.put("weight", details.ounces());
    }

    private static ObjectNode verification(Address address) {
        return Json.object()
                .put("success", address.objection() == null)
                .set("errors", Json.array(Stream.ofNullable(address.objection()).map(ShipmentJson::objection)));
    }
}
