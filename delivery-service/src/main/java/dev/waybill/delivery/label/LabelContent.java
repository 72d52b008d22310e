package dev.waybill.delivery.label;

import dev.waybill.contracts.Address;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a label says.
 *
 * @param reference what the shop calls the order
 */
public record LabelContent(
        @Nullable Address from, Address to, String trackingCode, String reference, long weightGrams, boolean express) {

    static List<String> lines(Address address) {
        String country = new Locale("", address.country()).getDisplayCountry(Locale.ENGLISH);
        String place =
                present(address.city(), address.region(), address.postcode()).collect(Collectors.joining(" "));
        return present(address.name(), address.street1(), address.street2(), place, country.toUpperCase(Locale.ROOT))
                .toList();
    }

    private static Stream<String> present(@Nullable String... parts) {
        return Stream.of(parts).filter(Objects::nonNull).filter(part -> !part.isBlank());
    }
}
