package dev.waybill.delivery.handling;

import java.util.Locale;
import java.util.regex.Pattern;

/** One of a carrier's services, such as {@code USPS} and {@code Priority}. */
public record CarrierService(String carrier, String service) {

    private static final Pattern NO_PART_OF_A_NAME = Pattern.compile("[^\\p{L}\\p{N}]");

    public boolean is(CarrierService other) {
        return plain(text()).equals(plain(other.text()));
    }

    /** With its carrier or without, in any case and spacing. */
    public boolean isCalled(String name) {
        return plain(name).equals(plain(service)) || plain(name).equals(plain(text()));
    }

    public String text() {
        return carrier + " " + service;
    }

    private static String plain(String name) {
        return NO_PART_OF_A_NAME.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
