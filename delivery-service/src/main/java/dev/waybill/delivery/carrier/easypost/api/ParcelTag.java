package dev.waybill.delivery.carrier.easypost.api;

import dev.waybill.delivery.shipment.Consignment;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What EasyPost keeps as a shipment's {@code reference}: enough to find the label's parcel after a restore.
 *
 * @param installation tells our labels from those of others who use the same account
 * @param madeFor the consignment's fingerprint, since EasyPost rewrites the address that it is given
 * @param reference the shop's
 */
public record ParcelTag(
        UUID orderId,
        int sequence,
        String installation,
        String madeFor,
        @Nullable String reference) {

    private static final Pattern TEXT = Pattern.compile(
            "(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}) (\\d{1,9}) (\\w+)-(\\w+)(?: (.+))?",
            Pattern.DOTALL);

    static ParcelTag of(Consignment parcel, String installation) {
        return new ParcelTag(
                parcel.orderId(), parcel.sequence(), installation, parcel.fingerprint(), parcel.reference());
    }

    static Optional<ParcelTag> parse(String text) {
        return Optional.of(TEXT.matcher(text))
                .filter(Matcher::matches)
                .map(tag -> new ParcelTag(
                        UUID.fromString(tag.group(1)),
                        Integer.parseInt(tag.group(2)),
                        tag.group(3),
                        tag.group(4),
                        tag.group(5)));
    }

    String text() {
        return orderId + " " + sequence + " " + installation + "-" + madeFor
                + (reference == null ? "" : " " + reference);
    }
}
