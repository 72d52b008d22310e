package dev.waybill.contracts.address;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How one country writes an address.
 *
 * @param layout the lines of an address in Latin letters
 * @param localLayout the lines of one in the country's own script, which in East Asia run from the region to the name
 */
public record AddressFormat(Field city, Field region, Field postcode, Layout layout, Layout localLayout) {

    private static final Pattern NOT_LATIN = Pattern.compile("[\\p{L}&&[^\\p{IsLatin}\\p{IsCommon}]]");

    public enum Need {
        /** No order is taken without it. */
        NEEDED,
        /** The country's post asks for it, but parcels arrive without. */
        EXPECTED,
        OPTIONAL
    }

    /** Its name is what the country calls it, such as "Prefecture" or "ZIP code" */
    public record Field(String name, Need need) {

        public boolean isNeeded() {
            return need == Need.NEEDED;
        }

        public boolean isOptional() {
            return need == Need.OPTIONAL;
        }
    }

    /** Takes an ISO 3166 code in any case. An unknown country, or none, gets the commonest format. */
    public static AddressFormat of(@Nullable String country) {
        return Countries.formatOf(country == null ? "" : country.strip().toUpperCase(Locale.ROOT));
    }

    /** As it is written on a parcel. The country comes last and in English, for the post that takes it abroad. */
    public static List<String> linesOf(Address address) {
        AddressFormat format = of(address.country());
        boolean local = NOT_LATIN.matcher(address.street1() + address.city()).find();
        List<String> lines = new ArrayList<>((local ? format.localLayout : format.layout).fill(address));
        String country = countryName(address.country()).toUpperCase(Locale.ROOT);
        if (!lines.contains(country)) {
            lines.add(country);
        }
        return lines;
    }

    /** For a list or a carrier that wants a city where the address has none. */
    public static String townOf(Address address) {
        return address.city().isBlank()
                ? requireNonNullElse(address.region(), countryName(address.country()))
                : address.city();
    }

    public static String countryName(String country) {
        return new Locale("", country).getDisplayCountry(Locale.ENGLISH);
    }
}
