package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.shipment.Cause;
import dev.waybill.delivery.shipment.Attention;
import dev.waybill.delivery.shipment.Label;

/** EasyPost's troubles, in words that name the fix. */
final class Reasons {

    private Reasons() {}

    static Attention badAddress(String said) {
        return new Attention(
                Cause.BAD_ADDRESS, "The carrier cannot verify the address" + quoted(said) + ". Correct the address.");
    }

    static Attention noRate(String said) {
        return new Attention(
                Cause.NO_RATE,
                "No carrier offers a rate for this parcel" + quoted(said) + ". Correct the address, or add a carrier"
                        + " that takes its size and weight to the EasyPost account and retry.");
    }

    static Attention needsCustoms() {
        return new Attention(
                Cause.NEEDS_CUSTOMS,
                "The parcel needs customs papers, which Waybill does not make. Correct the address, or cancel the"
                        + " order here and ship it by hand.");
    }

    static Attention purchaseRefused(CarrierError refusal) {
        if (refusal.code().contains("CUSTOMS")) {
            return needsCustoms();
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

    static Attention refusedKey() {
        return new Attention(
                Cause.REFUSED_KEY,
                "EasyPost refuses the API key, so all carrier work waits. Set waybill.easypost.api-key to a valid key"
                        + " and restart the delivery service.");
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
