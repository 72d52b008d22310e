package dev.waybill.orders.imports.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {

    private static final Currency EURO = Currency.getInstance("EUR");

    @Property(seed = "6", tries = 500)
    void a_price_is_read_exactly_in_each_country_s_spelling(
            @ForAll @LongRange(max = 99_999_999_999L) long cents, @ForAll("locales") Locale locale) {
        BigDecimal amount = BigDecimal.valueOf(cents, 2);
        NumberFormat withSymbol = NumberFormat.getCurrencyInstance(locale);
        withSymbol.setCurrency(EURO);

        assertThat(Values.price(String.format(locale, "%,.2f", amount), EURO)).isEqualTo(amount.toPlainString());
        assertThat(Values.price(withSymbol.format(amount), EURO)).isEqualTo(amount.toPlainString());
    }

    @Property(seed = "6", tries = 500)
    void a_grouped_whole_number_is_read_exactly(
            @ForAll @LongRange(max = 5_000_000) long count, @ForAll("locales") Locale locale) {
        assertThat(Values.wholeNumber(String.format(locale, "%,d", count), 0, Long.MAX_VALUE))
                .isEqualTo(count);
    }

    @Test
    void a_round_quantity_is_thousands_only_if_the_price_has_the_other_mark() {
        assertThat(Values.quantity("2,000", "12.50")).isEqualTo(2000);
        assertThat(Values.quantity("2.000", "12,50 €")).isEqualTo(2000);
        assertThat(Values.quantity("2.500", "12.50")).isEqualTo(2500);
        assertThatThrownBy(() -> Values.quantity("2.000", "12.50")).hasMessageContaining("ambiguous");
        assertThatThrownBy(() -> Values.quantity("2,000", "12")).hasMessageContaining("ambiguous");
    }

    @Provide
    Arbitrary<Locale> locales() {
        return Arbitraries.of("en-US", "de-DE", "de-CH", "fr-FR", "nl-NL", "en-IN", "sv-SE")
                .map(Locale::forLanguageTag);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12,5     | USD | 12.50
            .5       | USD | 0.50
            1.25e1   | USD | 12.50
            １２.５   | USD | 12.50
            $12.50   | CAD | 12.50
            12.5 usd | USD | 12.50
            1800.00  | JPY | 1800
            1.235    | KWD | 1.235
            """)
    void a_price_is_read(String cell, Currency currency, String price) {
        assertThat(Values.price(cell, currency)).isEqualTo(price);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,234    | USD | ambiguous
            1.234    | USD | ambiguous
            1,235    | KWD | ambiguous
            10.5     | JPY | finer than JPY
            €12.50   | USD | must be a price in USD
            -1.00    | USD | not negative
            1.2.3    | USD | must be a price
            1,234,56 | USD | must be a price
            12 50    | USD | must be a price
            NaN      | USD | must be a price
            """)
    void a_price_is_never_guessed(String cell, Currency currency, String cause) {
        assertThatThrownBy(() -> Values.price(cell, currency)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2030-01-31t09:00z",
                "2030-01-31 09:00:00 UTC",
                "2030-01-31 04:00:00 -0500",
                "2030-01-31 10:00:00+01",
                "2030-01-31T14:30:00.000+05:30"
            })
    void a_time_is_read_however_its_offset_is_spelled(String cell) {
        assertThat(Values.time(cell)).isEqualTo("2030-01-31T09:00:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2030-01-31", "2030-01-31 09:00", "01/02/2030 09:00Z", "2030-02-30T09:00Z"})
    void a_day_or_a_zone_is_never_guessed(String cell) {
        assertThatThrownBy(() -> Values.time(cell)).hasMessageContaining("a time with its offset");
    }

    @Test
    void a_quantity_is_whole() {
        assertThat(Values.wholeNumber("2.0", 1, 9)).isEqualTo(2);
        assertThatThrownBy(() -> Values.wholeNumber("2.5", 1, 9)).hasMessageContaining("whole number from 1 to 9");
    }

    @ParameterizedTest
    @CsvSource({
        "us,US",
        "U.S.A.,US",
        "United Kingdom,GB",
        "UK,GB",
        "EIRE,IE",
        "Deutschland,DE",
        "Österreich,AT",
        "NA,NA",
        "日本,JP",
        "Trinidad and Tobago,TT",
        "Congo,",
        "N/A,",
        "Channel Islands,"
    })
    void a_country_is_known_by_code_or_by_a_name_that_means_only_it(String name, String code) {
        assertThat(Countries.codeOf(name)).isEqualTo(Optional.ofNullable(code));
    }

    @Property(seed = "6", tries = 2000)
    void any_text_is_no_formula_in_an_export_and_comes_back(@ForAll("awkwardText") String text) {
        String cell = SpreadsheetText.write(text);
        Item item =
                Parsed.items("sku,name\nMUG," + CSVFormat.RFC4180.format(cell)).get(0);

        assertThat(cell.strip()).doesNotMatch("(?s)[-=+@].*");
        assertThat(item.agreed(Field.PRODUCT_NAME).orElse("")).isEqualTo(SpreadsheetText.clean(text));
    }

    @Provide
    Arbitrary<String> awkwardText() {
        return Arbitraries.strings().withChars("'=+-@\"01E., \t\r\n\u00a0é#(").ofMaxLength(6);
    }

    @Test
    void text_is_marked_only_where_a_spreadsheet_would_change_it() {
        assertThat(List.of("04101", "4006381333931", "1-2", "1E5", "MAR1", "#N/A"))
                .allSatisfy(text -> assertThat(SpreadsheetText.write(text)).isEqualTo("'" + text));
        assertThat(List.of("10001", "#2001", "1 Main St", "'t Hooft", "web-1001"))
                .allSatisfy(text -> assertThat(SpreadsheetText.write(text)).isEqualTo(text));
        assertThat(List.of("'04101", "=\"04101\""))
                .allSatisfy(cell -> assertThat(SpreadsheetText.read(cell)).isEqualTo("04101"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "March 5",
                "(5)",
                "3 PM",
                "TRUE",
                "5%",
                "false",
                "WAHR",
                "5 March 2020",
                "Mar 5, 2020",
                "5. März",
                "3pm",
                "3 p",
                "1 1/2",
                "$5",
                "5 €",
                "($1,200.50)",
                "12.",
                "1 000",
                "2020-03-05 10:00",
                "2020-03-05T10:00:00Z",
                "10:30 AM",
                "１２"
            })
    void text_that_a_spreadsheet_would_convert_is_marked(String text) {
        assertThat(SpreadsheetText.write(text)).isEqualTo("'" + text);
        assertThat(SpreadsheetText.read("'" + text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "March",
                "5 March Lane",
                "May Example",
                "A1",
                "Flat (5)",
                "(202) 555-0123",
                "True North",
                "SET-10001",
                "5211 JV"
            })
    void other_text_is_left_as_it_is(String text) {
        assertThat(SpreadsheetText.write(text)).isEqualTo(text);
    }
}
