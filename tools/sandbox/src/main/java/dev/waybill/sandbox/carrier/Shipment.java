package dev.waybill.sandbox.carrier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.waybill.sandbox.carrier.print.LabelFormat;
import dev.waybill.sandbox.carrier.print.SampleLabel;
import dev.waybill.sandbox.control.Ledger;
import dev.waybill.sandbox.journal.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A rated parcel, for which at most one label is ever sold. */
record Shipment(
        String id,
        Details details,
        List<Rate> rates,
        boolean ratesExpired,
        @Nullable Postage postage) {

    /**
     * What the client asked for. It never changes.
     *
     * @param returning whether it travels the other way: from {@code to}, back to {@code from}
     * @param collect the amount that is asked for at the door
     * @param ofSecondAccount whether it was made with the second key, and so is unknown to the first
     */
    @JsonIgnoreProperties({"hasCustomsInfo", "pdf"}) // In release 1's journal.
    record Details(
            @Nullable String reference,
            Address to,
            Address from,
            JsonNode parcel,
            @Nullable Customs customs,
            LabelFormat format,
            boolean returning,
            @Nullable String collect,
            boolean ofSecondAccount,
            Instant at) {

        Details {
            format = requireNonNullElse(format, LabelFormat.PDF);
        }

        double ounces() {
            return parcel.path("weight").asDouble(0);
        }

        Address origin() {
            return returning ? to : from;
        }

        Address destination() {
            return returning ? from : to;
        }

        boolean needsCustoms() {
            return Borders.needCustoms(from, to);
        }
    }

    private static final Pattern PARCEL = Pattern.compile("(\\S+) (\\d{1,9})( |$)");

    static Shipment of(Details details) {
        return new Shipment(Ids.random("shp_"), details, List.of(), false, null).rated();
    }

    Shipment rated() {
        return new Shipment(id, details, new Tariff(details).rates(), false, postage);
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

    SampleLabel.Content label() {
        var rate = soldPostage().rate();
        return new SampleLabel.Content(
                details.origin().lines(),
                details.destination().lines(),
                rate.carrier() + " " + rate.service() + (details.returning() ? " RETURN" : "")
                        + (details.collect() == null ? "" : " COD " + details.collect()),
                soldPostage().trackingCode(),
                requireNonNullElse(details.reference(), ""));
    }

    /** The lines of its customs form, if it has one. */
    Optional<List<String>> invoice() {
        return Optional.ofNullable(details.customs())
                .filter(customs -> details.needsCustoms())
                .map(customs -> Stream.of(
                                List.of("Tracking code " + soldPostage().trackingCode(), "", "From"),
                                details.origin().lines(),
                                List.of("", "To"),
                                details.destination().lines(),
                                List.of(""),
                                customs.lines())
                        .flatMap(List::stream)
                        .toList());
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
                        sold.rate().carrier(),
                        sold.rate().service(),
                        sold.rate().price().toPlainString(),
                        details.ounces(),
                        details.customs() != null,
                        details.returning(),
                        details.collect(),
                        sold.refunded(),
                        sold.refundStatus(),
                        sold.at()));
    }
}
