package dev.waybill.delivery.customs;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether goods cross a customs border, which does not always follow the countries'. */
public final class CustomsBorders {

    private static final Set<String> EUROPEAN_UNION = Set.of(
            "AT", "BE", "BG", "CY", "CZ", "DE", "DK", "EE", "ES", "FI", "FR", "GR", "HR", "HU", "IE", "IT", "LT", "LU",
            "LV", "MC", "MT", "NL", "PL", "PT", "RO", "SE", "SI", "SK");

    /** How the postcodes begin of the parts of member states that lie outside the EU's customs or VAT area. */
    private static final Map<String, List<String>> OUTSIDE_THE_UNION = Map.of(
            "DE", List.of("27498", "78266"),
            "ES", List.of("35", "38", "51", "52"),
            "FI", List.of("22"),
            "FR", List.of("97", "98"),
            "GR", List.of("63086", "63087"),
            "IT", List.of("22061", "23041"));

    private static final Set<String> DOMESTIC_TO_THE_US = Set.of("US", "PR", "VI");
    private static final Set<String> MILITARY_POST = Set.of("APO", "FPO", "DPO", "AA", "AE", "AP");
    private static final Set<String> PACIFIC = Set.of("AS", "FM", "GU", "MH", "MP", "PW");

    private CustomsBorders() {}

    public static boolean lieBetween(Address from, Address to) {
        return !areaOf(from).equals(areaOf(to));
    }

    private static String areaOf(Address address) {
        String country = address.country();
        if (country.equals("US")) {
            String state = plain(Regions.codeOf(address));
            if (MILITARY_POST.contains(state) || MILITARY_POST.contains(plain(address.city()))) {
                return "military post";
            }
            return PACIFIC.contains(state) ? state : "US";
        }
        if (!EUROPEAN_UNION.contains(country)) {
            return DOMESTIC_TO_THE_US.contains(country) ? "US" : country;
        }
        String postcode = requireNonNullElse(address.postcode(), "").replaceAll("\\D", "");
        return OUTSIDE_THE_UNION.getOrDefault(country, List.of()).stream()
                .filter(postcode::startsWith)
                .findFirst()
                // The two provinces of the Canary Islands are one area.
                .map(start -> country + (start.equals("38") ? "35" : start))
                .orElse("EU");
    }

    private static String plain(@Nullable String text) {
        return text == null ? "" : text.replace(".", "").strip().toUpperCase(Locale.ROOT);
    }
}
