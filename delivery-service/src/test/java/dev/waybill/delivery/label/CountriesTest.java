package dev.waybill.delivery.label;

import static dev.waybill.delivery.label.Samples.PRINTER;
import static dev.waybill.delivery.label.Samples.kept;
import static dev.waybill.delivery.label.Samples.labelTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Address;
import dev.waybill.contracts.address.AddressFormat;
import dev.waybill.delivery.Pdfs;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountriesTest {

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            DE; Dresden;   ;      01067;    Ada | Street 1 | 01067 Dresden | GERMANY
            GB; York;      ;      YO1 7HH;  Ada | Street 1 | York | YO1 7HH | UNITED KINGDOM
            BR; São Paulo; SP;    01310-100; Ada | Street 1 | São Paulo-SP | 01310-100 | BRAZIL
            IT; Roma;      ;      00184;    Ada | Street 1 | 00184 Roma | ITALY
            HU; Budapest;  ;      1051;     Ada | Budapest | Street 1 | 1051 | HUNGARY
            CH; Bern;      ;      3001;     Ada | Street 1 | CH-3001 Bern | SWITZERLAND
            LT; Vilnius;   ;      LT-01100; Ada | Street 1 | LT-01100 Vilnius | LITHUANIA
            SG; ;          ;      018956;   Ada | Street 1 | SINGAPORE 018956 | SINGAPORE
            SG; Singapore; ;      018956;   Ada | Street 1 | SINGAPORE 018956 | SINGAPORE
            PR; San Juan;  PR;    00901;    Ada | Street 1 | San Juan PR 00901 | PUERTO RICO
            JP; Chiyoda;   Tokyo; 100-0001; Ada | Street 1 | Chiyoda, Tokyo | 100-0001 | JAPAN
            JP; 千代田区;   東京都; 100-0001; 〒100-0001 | 東京都千代田区 | Street 1 | Ada | JAPAN
            """)
    void a_label_follows_its_countrys_order_of_lines(
            String country, String city, String region, String postcode, String lines) throws Exception {
        var to = new Address("Ada", "Street 1", null, city, region, postcode, country);

        assertThat(String.join(
                        " | ",
                        Pdfs.text(kept("in-" + country, PRINTER.pdf(labelTo(to))))
                                .lines()
                                .toList()))
                .contains("DELIVER TO | " + lines + " | Order");
    }

    @Test
    void no_country_loses_a_field_or_adds_a_blank_line() {
        for (String country : Locale.getISOCountries()) {
            for (String city : new String[] {"Town", "町"}) {
                var lines = AddressFormat.linesOf(
                        new Address("Ada", "Street 1", "Flat 2", city, "Shire", "98765", country, "Firm", null));

                assertThat(lines).as(country).noneMatch(String::isBlank);
                assertThat(String.join("\n", lines))
                        .as(country)
                        .contains("Ada", "Firm", "Street 1\nFlat 2", city, "Shire", "98765")
                        .doesNotContain("{");
            }
        }
    }
}
