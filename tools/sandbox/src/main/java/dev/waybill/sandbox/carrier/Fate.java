package dev.waybill.sandbox.carrier;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What becomes of a parcel, by the street that it is sent to. */
enum Fate {
    REFUSED("unknown street", "pre_transit in_transit return_to_sender delivered"),
    NO_RATE("no rate road", ""),
    FAILS("closed gate lane", "pre_transit in_transit out_for_delivery failure"),
    RETURNS("return road", "pre_transit in_transit return_to_sender delivered"),
    STALLS("stalled street", "pre_transit in_transit"),
    ARRIVES("", "pre_transit in_transit out_for_delivery delivered");

    private final String street;
    private final String statuses;

    Fate(String street, String statuses) {
        this.street = street;
        this.statuses = statuses;
    }

    static Fate of(String street) {
        var lowerCase = street.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(fate -> lowerCase.contains(fate.street))
                .findFirst()
                .orElseThrow();
    }

    Optional<String> statusAfter(int scans) {
        return Arrays.stream(statuses.split(" ", -1)).skip(scans).findFirst();
    }
}
