package dev.waybill.dashboard.page;

import dev.waybill.contracts.address.AddressFormat;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The choices for an address's country. */
public final class Countries {

    public record Country(String code, String name) {

        /** Its names and needs, as {@code address.js} reads them. */
        public String fields() {
            var format = AddressFormat.of(code);
            return Stream.of(format.city(), format.region(), format.postcode())
                    .map(field -> field.name() + ":" + field.need())
                    .collect(Collectors.joining("|"));
        }
    }

    public static final List<Country> ALL = Stream.of(Locale.getISOCountries())
            .map(code -> new Country(
                    code, new Locale.Builder().setRegion(code).build().getDisplayCountry(Locale.ENGLISH)))
            .sorted(Comparator.comparing(Country::name, Collator.getInstance(Locale.ENGLISH)))
            .toList();

    private Countries() {}
}
