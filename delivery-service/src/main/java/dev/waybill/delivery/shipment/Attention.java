package dev.waybill.delivery.shipment;

import dev.waybill.contracts.shipment.Cause;
import java.util.UUID;

/**
 * Why a person is needed. It stands beside the status, so it never hides where the parcel is.
 *
 * @param reason in plain words that name the fix
 */
public record Attention(Cause cause, String reason) {

    static Attention strayScan(Scan scan) {
        String label = scan.trackingCode() == null ? "The parcel" : "Label " + scan.trackingCode();
        return new Attention(
                Cause.STRAY_SCAN,
                label + " was scanned after it was voided. Find the parcel and check the stock, then retry to clear"
                        + " this.");
    }

    static Attention refundedButLeft() {
        return new Attention(
                Cause.REFUNDED_BUT_LEFT,
                "The parcel left while its label was being refunded. Ask the carrier whether it will be delivered,"
                        + " then retry to clear this.");
    }

    public static Attention rebuilt(Label label) {
        return new Attention(
                Cause.REBUILT,
                "This record was rebuilt after a restore, and label " + label.trackingCode()
                        + " may have been printed. Look for its parcel, and scan it if it has left. Then retry: a label"
                        + " that is not known to be printed is offered for printing.");
    }

    static Attention restored() {
        return new Attention(
                Cause.RESTORED,
                "Both databases were restored, so this parcel may have been changed, cancelled or sent unknown to"
                        + " Waybill. If it has left, scan it or mark it as shipped elsewhere. Otherwise check the order"
                        + " in the shop, then retry to send it.");
    }

    static Attention duplicate(UUID firstOrder) {
        return new Attention(
                Cause.DUPLICATE_REFERENCE,
                "Order " + firstOrder + " had the same reference, and a restored backup had forgotten it. Cancel this"
                        + " order, or retry to send it as well.");
    }

    static Attention failedDelivery(Scan scan) {
        String said = scan.note() == null ? "" : " (" + scan.note() + ")";
        return new Attention(
                Cause.FAILED_DELIVERY,
                "The carrier could not deliver the parcel" + said + ". Contact the customer or the carrier.");
    }

    public static Attention stalled() {
        return new Attention(
                Cause.STALLED,
                "The parcel has stopped moving. Ask the carrier, then retry to keep waiting or close it as lost.");
    }

    public static Attention neverScanned() {
        return new Attention(
                Cause.NEVER_SCANNED, "The label was never scanned. Hand the parcel over or cancel the order.");
    }

    static Attention repack(String code) {
        return new Attention(
                Cause.REPACK,
                "The order was changed or held after label " + code
                        + " was printed. Pull that parcel and throw its label" + " away, then clear this.");
    }

    static Attention unpack() {
        return new Attention(
                Cause.REPACK,
                "The order was changed or held after this parcel was packed. Pull the parcel, then clear this.");
    }

    static Attention relabel(String code) {
        return new Attention(
                Cause.REPACK,
                "Label " + code
                        + " was replaced after it was printed. Pull that parcel and throw its label away, then clear this.");
    }

    static Attention lost() {
        return new Attention(Cause.LOST, "The parcel is lost. Send a replacement, or close it without one.");
    }
}
