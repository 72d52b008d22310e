package dev.waybill.sandbox.carrier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A rated parcel, for which at most one label is ever sold. */
record Shipment(
        String id,
        Details details,
        List<Rate> rates,
        boolean ratesExpired,
        @Nullable Postage postage) {

    /** What the client asked for. It never changes. */
    record Details(
            @Nullable String reference,
            Address to,
            Address from,
            JsonNode parcel,
            boolean hasCustomsInfo,
            boolean pdf,
            Instant at) {

        double ounces() {
            return parcel.path("weight").asDouble(0);
        }

        boolean lacksCustomsInfo() {
            return !hasCustomsInfo && !to.field("country").equalsIgnoreCase(from.field("country"));
        }
    }

    private static final Pattern PARCEL = Pattern.compile("(\\S+) (\\d{1,9})( |$)");
    private static final double MAX_OUNCES = 70 * 16;

    static Shipment of(Details details) {
        return new Shipment(Ids.random("shp_"), details, List.of(), false, null).rated();
    }

    Shipment rated() {
        var served = details.to().fate() != Fate.NO_RATE && details.ounces() <= MAX_OUNCES;
        return new Shipment(id, details, served ? Rate.forParcelOf(details.ounces()) : List.of(), false, postage);
    }

    Shipment withExpiredRates() {
        return new Shipment(id, details, rates, true, postage);
    }

    Shipment with(Postage changed) {
        return new Shipment(id, details, rates, ratesExpired, changed);
    }

    Postage soldPostage() {
        return requireNonNull(postage);
    }

    /** The scan that the van will make next, if the parcel is on its round. */
    Optional<String> nextStatus() {
        return postage == null || postage.refunded() || postage.scannedByHand()
                ? Optional.empty()
                : details.to().fate().statusAfter(postage.scans().size());
    }

    Optional<Ledger.Purchase> purchase() {
        var parcel = PARCEL.matcher(requireNonNullElse(details.reference(), ""));
        boolean numbered = parcel.lookingAt();
        return Optional.ofNullable(postage)
                .map(sold -> new Ledger.Purchase(
                        id,
                        numbered ? parcel.group(1) : details.reference(),
                        numbered ? Integer.parseInt(parcel.group(2)) : 1,
                        sold.trackingCode(),
                        sold.rate().service(),
                        sold.refunded(),
                        sold.at()));
    }
}
