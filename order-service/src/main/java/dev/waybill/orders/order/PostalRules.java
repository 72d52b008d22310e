package dev.waybill.orders.order;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.servicekit.problem.FieldErrors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an address needs in its country. Whether it exists is for the carrier to say. */
public final class PostalRules {

    private static final Set<String> COUNTRIES = Stream.concat(Arrays.stream(Locale.getISOCountries()), Stream.of("XK"))
            .collect(Collectors.toSet());

    private static final Pattern ZIP_CODE = Pattern.compile("[0-9]{5}([- ]?[0-9]{4})?");

    private PostalRules() {}

    /** The address as it is stored. What is wrong with it is added to the errors, below the pointer. */
    public static Address check(Address given, String pointer, FieldErrors errors) {
        var address = new Address(
                given.name(),
                given.street1(),
                strippedOrNull(given.street2()),
                given.city().isBlank() ? "" : given.city(),
                strippedOrNull(given.region()),
                strippedOrNull(given.postcode()),
                given.country().toUpperCase(Locale.ROOT),
                strippedOrNull(given.company()),
                strippedOrNull(given.phone()));
        String country = address.country();
        if (!COUNTRIES.contains(country)) {
            errors.add(pointer + "/country", "must be a two-letter ISO 3166 code, such as US or GB");
        }
        missingIn(address).forEach(field -> errors.add(pointer + "/" + field, "is needed in " + country));
        String postcode = address.postcode();
        if (postcode != null
                && country.equals("US")
                && !ZIP_CODE.matcher(postcode).matches()) {
            errors.add(pointer + "/postcode", "must be a ZIP code of five digits or nine; a leading zero counts");
        }
        return address;
    }

    static List<String> missingIn(Address address) {
        var format = AddressFormat.of(address.country());
        List<String> missing = new ArrayList<>();
        if (format.city().isNeeded() && address.city().isBlank()) {
            missing.add("city");
        }
        if (format.region().isNeeded() && address.region() == null) {
            missing.add("region");
        }
        if (format.postcode().isNeeded() && address.postcode() == null) {
            missing.add("postcode");
        }
        return missing;
    }

    /** An optional field that is blank counts as left out. */
    public static @Nullable String strippedOrNull(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
