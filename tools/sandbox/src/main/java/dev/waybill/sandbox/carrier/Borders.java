package dev.waybill.sandbox.carrier;

import java.util.List;
import java.util.Set;

/** Where the carrier's own network ends, and where customs begins. They are not the same. */
final class Borders {

    private static final Set<String> INSIDE_US_CUSTOMS = Set.of("US", "PR", "VI");
    private static final Set<String> PACIFIC = Set.of("GU", "AS", "MP", "FM", "MH", "PW");
    private static final Set<String> MILITARY_STATES = Set.of("AA", "AE", "AP");
    private static final Set<String> MILITARY_TOWNS = Set.of("APO", "FPO", "DPO");
    private static final List<String> EUROPEAN_UNION = List.of(
            "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MC MT NL PL PT RO SE SI SK".split(" ", -1));

    private Borders() {}

    static boolean isServedByUsps(Address address) {
        return INSIDE_US_CUSTOMS.contains(address.code("country")) || PACIFIC.contains(address.code("country"));
    }

    static boolean isInternational(Address from, Address to) {
        return !from.code("country").equals(to.code("country")) && !(isServedByUsps(from) && isServedByUsps(to));
    }

    static boolean needCustoms(Address from, Address to) {
        return !customsArea(from).equals(customsArea(to));
    }

    private static String customsArea(Address address) {
        var country = address.code("country");
        var state = address.code("state");
        if (INSIDE_US_CUSTOMS.contains(country)) {
            if (MILITARY_STATES.contains(state) || MILITARY_TOWNS.contains(address.code("city"))) {
                return "military post";
            }
            return PACIFIC.contains(state) ? state : "US";
        }
        if (country.equals("ES") && address.code("zip").matches("3[58]\\d{3}")) {
            return "Canary Islands";
        }
        return EUROPEAN_UNION.contains(country) ? "EU" : country;
    }
}
