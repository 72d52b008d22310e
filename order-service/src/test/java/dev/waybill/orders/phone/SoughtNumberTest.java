package dev.waybill.orders.phone;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoughtNumberTest {

    @ParameterizedTest
    @CsvSource({
        "(202) 555-0123, +12025550123, US",
        "+12025550123, (202) 555-0123, US",
        "(202) 555-0123, +12025550123, GB",
        "07400 123456, +44 (0)7400 123456, GB",
        "0044 7400 123456, 07400123456, GB",
        "447400123456, +447400123456, US",
        "81234 56789, +918123456789, IN",
        "(555) 234-4567, +15552344567, US",
        "202 555 0123 x4, +1 202 555 0123 ext. 4, US",
        "07400-123456, 07400 123456, US"
    })
    void a_number_is_itself_in_any_form(String typed, String written, String country) {
        var sought = new SoughtNumber(typed);

        assertThat(sought.is(written, country)).isTrue();
        assertThat(PhoneNumbers.digitsOf(written)).endsWith(sought.ending());
    }

    @ParameterizedTest
    @CsvSource({
        "555-0123, +12025550123, US",
        "(303) 555-0123, +12025550123, US",
        "(202) 555-0123, +442025550123, GB",
        "+33612345678, 06 12345678, NL",
        "+6465550123, (646) 555-0123, US",
        "202 555 0123 x4, 202 555 0123 x5, US"
    })
    void a_number_that_is_merely_alike_is_another(String typed, String written, String country) {
        assertThat(new SoughtNumber(typed).is(written, country)).isFalse();
    }
}
