package dev.waybill.orders.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostalRulesTest {

    @ParameterizedTest
    @CsvSource({
        "US, city region postcode",
        "ca, city region postcode",
        "DE, city postcode",
        "IT, city postcode",
        "SG, postcode",
        "JP, postcode",
        "IE, city",
        "GH, city",
        "HK, ''",
        "AE, ''"
    })
    void a_country_needs_only_what_no_parcel_arrives_without(String country, String needed) {
        assertThat(String.join(" ", PostalRules.missingIn(bare(country)))).isEqualTo(needed);
    }

    @Test
    void no_country_needs_more_than_it_did_in_release_1() {
        assertThat(needing("region")).containsExactly("CA", "US");
        assertThat(String.join(" ", needing("postcode").toList()))
                .isEqualTo("AT AU BE BR CA CH CZ DE DK ES FI FR GB IN IT JP KR MX NL NO NZ PL PT SE SG US");
    }

    @Test
    void the_form_has_a_name_for_whatever_is_needed() {
        assertThat(AddressFormat.of("JP").region().name()).isEqualTo("Prefecture");
        assertThat(AddressFormat.of("IN").postcode().name()).isEqualTo("PIN code");
        assertThat(AddressFormat.of("no such country").postcode().name()).isEqualTo("Postcode");
    }

    private static Stream<String> needing(String field) {
        return Stream.of(Locale.getISOCountries())
                .filter(country -> PostalRules.missingIn(bare(country)).contains(field));
    }

    private static Address bare(String country) {
        return new Address("Ada Example", "1 Example Road", null, " ", null, null, country);
    }
}
