package dev.waybill.orders.imports.table;

import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.orders.imports.layout.Parsed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RejectedCsvTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            12.50 | 12,50
            12.50 | "1,234"
            04101 | 4101
            04101 | 04-Jan
            MUG   | 4.00638E+12
            MUG   | #N/A
            com,, | com,-879,
            """)
    void a_row_that_nobody_has_mended_is_rejected_again_for_the_same_reason(String sound, String wrong)
            throws IOException {
        String file = HEADER + row("1", "MUG", 1).replace(sound, wrong);

        assertThat(Parsed.problem(download(file))).isEqualTo(Parsed.problem(file));
    }

    @Test
    void every_column_comes_back_no_cell_is_a_formula_and_reasons_do_not_pile_up() throws IOException {
        String once = download("Bin;sku;Supplier;on_hand;\n=1+1;007;Müller, Bonn;many\n");

        assertThat(once)
                .isEqualTo(
                        "\uFEFFwaybill_problem,Bin,sku,Supplier,on_hand\r\nRow 2: Wrong.,'=1+1,'007,\"Müller, Bonn\",many\r\n");
        assertThat(download(once)).isEqualTo(once);
    }

    private static String download(String csv) throws IOException {
        Table table = CsvFile.read(new ByteArrayInputStream(csv.getBytes(UTF_8)), UTF_8, new HeaderSearch(Map.of()));
        var out = new StringBuilder();
        new RejectedCsv(table.header(), table.titles(), out).write(table.next(), "Wrong.");
        return out.toString();
    }
}
