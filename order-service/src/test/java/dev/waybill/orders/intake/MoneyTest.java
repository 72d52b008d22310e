package dev.waybill.orders.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Currency;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyTest {

    @Provide
    Arbitrary<Currency> currencies() {
        return Arbitraries.of("JPY", "USD", "KWD").map(Currency::getInstance);
    }

    @Property(seed = "1", tries = 300)
    void a_total_is_the_sum_of_its_minor_units(
            @ForAll("currencies") Currency currency,
            @ForAll @LongRange(max = 999_999_999_999L) long minorUnits,
            @ForAll @IntRange(min = 1, max = 1_000_000) int quantity) {
        int places = currency.getDefaultFractionDigits();
        Money price = Money.parse(
                BigDecimal.valueOf(minorUnits, places).stripTrailingZeros().toPlainString(), currency);

        assertThat(price.times(quantity).plus(price))
                .hasToString(
                        BigDecimal.valueOf(minorUnits * (quantity + 1L), places).toPlainString());
    }

    @Property(seed = "2", tries = 300)
    void an_amount_finer_than_the_currency_is_never_rounded(
            @ForAll("currencies") Currency currency,
            @ForAll @IntRange(max = 1_000_000) int minorUnits,
            @ForAll @IntRange(min = 1, max = 9) int extraDigit) {
        String text = BigDecimal.valueOf(minorUnits * 10L + extraDigit, currency.getDefaultFractionDigits() + 1)
                .toPlainString();

        assertThatThrownBy(() -> Money.parse(text, currency)).hasMessageContaining("finer than " + currency);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1e3", "-1", "+1", "1,50", ".5", "1.", " 1", "NaN", "١٢", "1000000000000"})
    void only_plain_decimals_are_money(String text) {
        assertThatThrownBy(() -> Money.parse(text, Currency.getInstance("USD")))
                .hasMessageContaining("must be a decimal");
    }
}
