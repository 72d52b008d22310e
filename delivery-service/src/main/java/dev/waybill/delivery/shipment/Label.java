package dev.waybill.delivery.shipment;

import java.util.Locale;

/**
 * What a parcel travels under.
 *
 * @param carrier who carries it, such as {@code own-fleet} or {@code USPS}
 */
public record Label(String carrier, String trackingCode) {

    /** The carrier of labels that Waybill draws itself. */
    public static final String OWN_FLEET = "own-fleet";

    /** Scanners add white space, and people type lower case. */
    public static String codeAsTyped(String text) {
        return text.strip().toUpperCase(Locale.ROOT);
    }
}
