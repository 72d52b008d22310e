package dev.waybill.delivery.carrier.easypost.api;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.delivery.handling.CarrierService;
import dev.waybill.delivery.handling.Sale;
import dev.waybill.delivery.rate.Rate;
import dev.waybill.delivery.shipment.Label;
import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.servicekit.web.Rfc3339;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * EasyPost's record of one booking.
 *
 * @param test whether it is under a test key, so that no carrier would take its label
 * @param remarks why carriers gave no rate
 * @param postage the label, once it is sold
 * @param manifest the one that lists its label, if any
 */
public record RemoteShipment(
        String id,
        boolean test,
        List<Rate> rates,
        String remarks,
        AddressCheck address,
        @Nullable Postage postage,
        @Nullable ScanForm manifest) {

    /**
     * A label that was sold, and what has become of it.
     *
     * @param papers the forms that have to travel with it
     * @param pickup equal for labels of one carrier account and origin
     * @param refund null if none was asked for
     */
    public record Postage(
            Label label,
            Sale sale,
            @Nullable Instant soldAt,
            URI file,
            @Nullable URI zpl,
            List<URI> papers,
            String pickup,
            RefundView.@Nullable Status refund,
            @Nullable Tracker tracker) {

        /** Whether the label is void. The money may take weeks more. */
        public boolean refunded() {
            return refund == RefundView.Status.OPEN || refund == RefundView.Status.REFUNDED;
        }

        public Shipment track(Shipment shipment) {
            return tracker == null ? shipment : tracker.applyTo(shipment);
        }

        /** Its price and its scans, for the shipment whose booking it is. */
        public Shipment applyTo(Shipment shipment, String reference) {
            return track(shipment.sale() == null ? shipment.purchase().charged(reference, sale) : shipment);
        }
    }

    public static RemoteShipment of(JsonNode json) {
        return new RemoteShipment(
                json.required("id").stringValue(),
                isTest(json),
                ratesIn(json),
                CarrierText.messagesIn(json.path("messages")),
                AddressCheck.of(json.path("to_address")),
                json.hasNonNull("postage_label") ? postageOf(json) : null,
                json.path("scan_form").isObject() ? ScanForm.of(json.path("scan_form")) : null);
    }

    static List<Rate> ratesIn(JsonNode reply) {
        return reply.path("rates").values().stream()
                .filter(rate -> rate.hasNonNull("rate"))
                .map(RemoteShipment::rateOf)
                .toList();
    }

    private static boolean isTest(JsonNode json) {
        return json.path("mode").stringValue("").equals("test");
    }

    private static Rate rateOf(JsonNode rate) {
        JsonNode days = rate.path(rate.hasNonNull("delivery_days") ? "delivery_days" : "est_delivery_days");
        return new Rate(
                rate.required("id").stringValue(),
                new CarrierService(
                        CarrierText.clean(rate.required("carrier").stringValue()),
                        CarrierText.clean(rate.path("service").stringValue(""))),
                new Money(
                        rate.required("rate").asDecimal().toPlainString(),
                        rate.path("currency").stringValue("USD")),
                days.isNumber() ? days.asInt() : null);
    }

    private static Postage postageOf(JsonNode json) {
        Rate rate = rateOf(json.required("selected_rate"));
        String link = json.at("/tracker/public_url").stringValue("");
        String zpl = json.at("/postage_label/label_zpl_url").stringValue("");
        String soldAt = json.at("/postage_label/label_date").stringValue("");
        return new Postage(
                new Label(
                        rate.service().carrier(),
                        Label.codeAsTyped(json.required("tracking_code").stringValue())),
                new Sale(
                        rate.service().service(),
                        rate.price(),
                        link.matches("https?://[!-~]{1,500}") ? link : null,
                        isTest(json)),
                Rfc3339.parse(soldAt).orElse(null),
                URI.create(json.requiredAt("/postage_label/label_url").stringValue()),
                zpl.isEmpty() ? null : URI.create(zpl),
                json.path("forms").values().stream()
                        .filter(form -> form.hasNonNull("form_url"))
                        .map(form -> URI.create(form.path("form_url").stringValue()))
                        .toList(),
                CarrierText.join(
                        Stream.of("/selected_rate/carrier_account_id", "/from_address/street1", "/from_address/zip")
                                .map(pointer -> json.path("is_return").booleanValue(false)
                                        ? ""
                                        : json.at(pointer).stringValue(""))),
                refundOf(json.path("refund_status").stringValue("")),
                json.hasNonNull("tracker") ? Tracker.of(json.path("tracker")) : null);
    }

    /** A carrier that bills on the first scan answers {@code not_applicable}: an unused label costs nothing. */
    private static RefundView.@Nullable Status refundOf(String status) {
        return switch (status) {
            case "submitted" -> RefundView.Status.OPEN;
            case "refunded", "not_applicable" -> RefundView.Status.REFUNDED;
            case "rejected" -> RefundView.Status.REJECTED;
            default -> null;
        };
    }
}
