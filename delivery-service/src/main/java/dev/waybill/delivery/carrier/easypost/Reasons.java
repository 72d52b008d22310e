package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.rate.CashOnDelivery;
import dev.waybill.delivery.rate.Rate;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Consignment;
import dev.waybill.delivery.shipment.Label;
import java.util.List;

/** EasyPost's troubles, in words that name the fix. */
final class Reasons {

    private Reasons() {}

    static Attention badAddress(String said) {
        return new Attention(
                Cause.BAD_ADDRESS,
                "The carrier cannot verify the address" + quoted(said)
                        + ". Correct the address, or ship to it as it is written.");
    }

    static Attention serviceNotOffered(List<String> wanted) {
        return new Attention(
                Cause.NO_RATE,
                "The carrier does not offer " + String.join(" or ", wanted)
                        + " for this parcel. Choose another rate or method.");
    }

    static Attention tooExpensive(Rate rate, Money maxPrice) {
        return new Attention(
                Cause.TOO_EXPENSIVE,
                rate.service().text() + " costs " + rate.price().text() + ", and the method's highest price is "
                        + maxPrice.text() + ". Agree to it, or choose another rate or method.");
    }

    static Attention noWeight(Consignment parcel) {
        List<String> unweighed = parcel.contents().unweighed();
        String which = unweighed == null ? "its products" : String.join(", ", unweighed);
        return new Attention(
                Cause.NO_WEIGHT,
                "No postage is bought for this parcel, since the order has no weight for " + which
                        + ". Weigh it and pack it, and give the product a weight for later orders.");
    }

    static Attention notCollected(CashOnDelivery cash) {
        String why = cash.services().isEmpty()
                ? "its method names no service that collects money"
                : "no service that its method names for that is offered in this currency, to this address";
        return new Attention(
                Cause.NOT_COLLECTED,
                "The parcel is paid for on delivery, in " + cash.amount().currency() + ", but " + why
                        + ". Name one in the shipping settings, or choose another method.");
    }

    static Attention testKey() {
        return new Attention(
                Cause.TEST_KEY,
                "No label is bought for a store's order with a test key, since no carrier would take it. Save a"
                        + " production key in the shipping settings, or choose another method.");
    }

    static Attention noRate(String said) {
        return new Attention(
                Cause.NO_RATE,
                "No carrier offers a rate for this parcel" + quoted(said) + ". Correct the address, or add a carrier"
                        + " that takes its size and weight to the EasyPost account and retry.");
    }

    static Attention needsCustoms(String gaps) {
        return new Attention(
                Cause.NEEDS_CUSTOMS,
                "The parcel needs customs papers" + quoted(gaps)
                        + ". Fill in its customs data, or correct the address.");
    }

    static Attention purchaseRefused(CarrierError refusal) {
        if (refusal.code().contains("CUSTOMS")) {
            return needsCustoms(refusal.said());
        }
        if (refusal.code().startsWith("ADDRESS.")) {
            return badAddress(refusal.said());
        }
        return new Attention(
                Cause.PURCHASE_REFUSED,
                "EasyPost refused to sell a label" + quoted(refusal.said()) + ". Put that right and retry, correct the"
                        + " address, or cancel the order.");
    }

    static Attention refundRefused(String said) {
        return new Attention(
                Cause.REFUND_REFUSED,
                "The carrier refused to refund the label" + quoted(said) + ", so it stands with its first address. To"
                        + " ask again, cancel once more or, after a correction, retry. Otherwise ship the parcel.");
    }

    static Attention strayLabel(Label label) {
        return new Attention(
                Cause.STRAY_LABEL,
                "Label " + label.trackingCode() + " is no longer wanted, and the carrier has not refunded it. Refund it"
                        + " at EasyPost, then retry to clear this.");
    }

    static Attention emptyBalance() {
        return new Attention(
                Cause.EMPTY_BALANCE,
                "The EasyPost account has no funds, so all labels wait. Add funds, and they go on by themselves.");
    }

    static Attention refusedKey(CarrierError refusal) {
        return new Attention(
                Cause.REFUSED_KEY,
                "EasyPost refuses the API key" + quoted(refusal.code().isEmpty() ? refusal.said() : "")
                        + ", so all carrier work waits. Give a valid key in the shipping settings, which goes before waybill.easypost.api-key.");
    }

    static Attention unavailable(CarrierError last) {
        return new Attention(
                Cause.CARRIER_UNAVAILABLE,
                "Calls to EasyPost keep failing" + quoted(last.summary()) + ". Waybill goes on trying. If this lasts,"
                        + " check EasyPost's status, the network and waybill.easypost.base-url.");
    }

    private static String quoted(String said) {
        return said.isBlank() ? "" : " (" + said + ")";
    }
}
