package dev.waybill.orders.imports.layout;

import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Customer;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.orders.intake.OrderRequest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileShapesTest {

    private static final List<String> COLUMNS = List.of(HEADER.strip().split(",", -1));
    private static final List<List<String>> ROWS = List.of(
            List.of(
                    "A-1",
                    "Zoë \"Z\" O'Neil",
                    "zoe@example.com",
                    "+12025550123",
                    "1 Main St, rear",
                    "Flat 2;\nring",
                    "Portland",
                    "ME",
                    "04101",
                    "US",
                    "USD",
                    "MUG",
                    "2",
                    "12.50"),
            List.of(
                    "A-2",
                    "Jan de Wit",
                    "",
                    "",
                    "Markt 1",
                    "",
                    "'s-Hertogenbosch",
                    "",
                    "5211 JV",
                    "NL",
                    "EUR",
                    "TEA/250",
                    "1",
                    "1299.00"),
            List.of("A-1", "", "", "", "", "", "", "", "", "", "", "TEA/250", "3", "8.00"));

    @Test
    void the_rows_of_an_order_may_be_apart_and_need_not_repeat_its_address() {
        List<OrderRequest> orders = Parsed.orders(plain());

        assertThat(orders).extracting(OrderRequest::reference).containsExactly("A-1", "A-2");
        assertThat(orders.get(0).lines())
                .containsExactly(new OrderRequest.Line("MUG", 2, "12.50"), new OrderRequest.Line("TEA/250", 3, "8.00"));
        assertThat(orders.get(0).customer())
                .isEqualTo(new Customer("Zoë \"Z\" O'Neil", "zoe@example.com", "+12025550123", false));
        assertThat(orders.get(1).shipTo().city()).isEqualTo("'s-Hertogenbosch");
    }

    @Property(seed = "6", tries = 300)
    void a_file_gives_the_same_orders_however_it_was_saved(@ForAll long seed) {
        var random = new Random(seed);
        String separator = pick(random, ",", ";", "\t", "|");
        String lineEnd = pick(random, "\n", "\r\n", "\r");
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setQuoteMode(pick(random, QuoteMode.MINIMAL, QuoteMode.ALL))
                .get();
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, COLUMNS.size()).boxed().toList());
        Collections.shuffle(order, random);
        String gap = separator + pick(random, "", " ");
        String tail = pick(random, "", separator, separator + "remark");
        boolean decimalComma = random.nextBoolean();

        var file = new StringBuilder(pick(random, "", "\uFEFF"));
        file.append(pick(random, "", "\"March\" orders" + lineEnd + lineEnd, "sep=" + separator + lineEnd));
        file.append(order.stream().map(i -> respell(COLUMNS.get(i), random)).collect(joining(gap, "", tail)));
        for (List<String> row : ROWS) {
            file.append(lineEnd).append(pick(random, "", lineEnd, "  " + lineEnd, separator.repeat(13) + lineEnd));
            file.append(order.stream()
                    .map(i -> decimalComma && i == 13 ? row.get(i).replace('.', ',') : row.get(i))
                    .map(cell -> format.format(pick(
                            random,
                            cell,
                            cell.replace(' ', '\u00a0') + "\u00a0",
                            Normalizer.normalize(cell, Normalizer.Form.NFD))))
                    .collect(joining(gap, "", tail)));
        }
        file.append(pick(random, "", lineEnd));

        assertThat(Parsed.orders(file.toString())).isEqualTo(Parsed.orders(plain()));
    }

    @Property(seed = "6", tries = 500)
    void a_damaged_file_is_read_or_explained_and_never_crashes(@ForAll long seed) {
        var random = new Random(seed);
        byte[] bytes = plain().getBytes(UTF_8);
        for (int i = random.nextInt(6); i >= 0; i--) {
            bytes[random.nextInt(bytes.length)] =
                    (byte) (int) pick(random, 0, 0xE9, (int) '"', (int) ',', (int) '\n', random.nextInt(128));
        }

        try {
            assertThat(Parsed.items(bytes).stream().map(Parsed::order).toList())
                    .allSatisfy(order -> assertThat(order.lines()).isNotEmpty());
        } catch (Unimportable explained) {
            assertThat(explained.problem().row()).isPositive();
            assertThat(explained.problem().reason()).endsWith(".").doesNotContain("\0");
        }
    }

    @Property(seed = "6", tries = 10)
    void rows_are_grouped_by_reference_in_the_order_of_first_appearance(
            @ForAll @Size(3000) List<@IntRange(max = 100_000) Integer> references) {
        String file = references.stream().map(n -> row("r" + n, "MUG", 1)).collect(joining("", HEADER, ""));

        assertThat(Parsed.items(file).stream().map(Item::key).toList())
                .isEqualTo(references.stream().distinct().map(n -> "r" + n).toList());
    }

    @Test
    void rows_are_numbered_as_in_a_spreadsheet() {
        String file = "Orders\n\n" + HEADER + row("1", "\"two\nlines\"", 1) + "\n" + row("2", "MUG", "many");

        assertThat(Parsed.problem(file))
                .extracting(ImportProblem::row, ImportProblem::column)
                .containsExactly(6, "quantity");
    }

    @Test
    void files_that_were_joined_repeat_their_header() {
        assertThat(Parsed.orders(HEADER + row("1", "MUG", 1) + "\uFEFF" + HEADER + row("2", "MUG", 1)))
                .hasSize(2);
    }

    @Test
    void a_decimal_comma_without_quotes_is_not_read_as_a_whole_price() {
        assertThat(Parsed.problem(HEADER + row("1", "MUG", 1).replace("12.50", "12,50"))
                        .code())
                .isEqualTo("too_many_cells");
    }

    @Test
    void a_decimal_comma_without_quotes_does_not_hide_its_cents_in_the_next_column() {
        String file = HEADER.replace("\n", ",note\n") + row("1", "MUG", 1);

        assertThat(Parsed.problem(file.replace("12.50", "12,50,")).code()).isEqualTo("too_many_cells");
        assertThat(Parsed.orders(file.replace("12.50", "12,,"))).hasSize(1);
    }

    @Test
    void a_row_of_totals_is_named_as_one() {
        ImportProblem problem = Parsed.problem(HEADER + row("1", "MUG", 1) + "Total,,,,,,,,,,,,1,12.50\n");

        assertThat(problem).extracting(ImportProblem::row, ImportProblem::code).containsExactly(3, "not_an_order");
    }

    @Test
    void a_line_without_a_reference_stops_the_order_above_it() {
        ImportProblem problem = Parsed.problem(HEADER + row("1", "MUG", 1) + ",,,,,,,,,,,TEA,1,8.00\n");

        assertThat(problem)
                .extracting(ImportProblem::row, ImportProblem::reference)
                .containsExactly(3, "1");
    }

    @Test
    void rows_of_one_order_must_agree() {
        String file = HEADER
                + row("1", "MUG", 1)
                + row("1", "TEA", 1).replace(",US,", ",United States,").replace("Portland", "PORTLAND");

        assertThat(Parsed.orders(file)).hasSize(1);
        assertThat(Parsed.problem(file + row("1", "JAM", 1).replace("Portland", "Bangor"))
                        .reason())
                .isEqualTo("city differs from row 2, which has the same reference.");
    }

    @Test
    void a_fault_of_the_whole_file_names_its_cause() {
        assertThat(Parsed.problem(" \n").code()).isEqualTo("empty_file");
        assertThat(Parsed.problem("a,b\n1,2\n").code()).isEqualTo("unknown_header");
        assertThat(Parsed.problem(HEADER.replace("city", "town")).reason()).endsWith("lacks the column city.");
        assertThat(Parsed.problem(HEADER.replace("email", "SKU")).code()).isEqualTo("repeated_column");
        assertThat(Parsed.problem(HEADER + row("1", "\"MUG", 1)).reason())
                .startsWith("Row 2 has a cell that opens with a quote");
        assertThat(Parsed.problem(HEADER + "\"" + row("1", "MUG", 1).repeat(5000))
                        .code())
                .isEqualTo("row_too_long");
    }

    @Test
    void orders_that_lack_a_column_are_not_taken_for_products() {
        assertThat(Parsed.problem(HEADER.replace("reference,", "")).code()).isEqualTo("missing_column");
        assertThat(Parsed.items("sku,name,currency,unit_price,on_hand\nMUG,Mug,USD,12.50,5")
                        .get(0)
                        .header()
                        .layout())
                .isEqualTo(Layout.PRODUCTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            04101 | 4101       | postcode | leading zero
            04101 | 41011234   | postcode | leading zero
            04101 | 4101.0     | postcode | as an amount
            04101 | 04-Jan     | postcode | is a date
            04101 | #N/A       | postcode | spreadsheet error
            com,, | com,1.20256E+10,  | phone | scientific notation
            com,, | com,-879,         | phone | subtraction
            com,, | com,442079460123, | phone | zero or plus
            MUG   | 4.00638E+12 | sku | scientific notation
            """)
    void what_a_spreadsheet_damaged_is_named(String sound, String damaged, String column, String cause) {
        ImportProblem problem = Parsed.problem(HEADER + row("1", "MUG", 1).replace(sound, damaged));

        assertThat(problem)
                .extracting(ImportProblem::code, ImportProblem::column)
                .containsExactly("spreadsheet_damage", column);
        assertThat(problem.reason()).contains(cause);
    }

    @Test
    void a_reference_that_became_an_amount_is_no_new_order_unless_it_is_marked_as_text() {
        assertThat(Parsed.problem(HEADER + row("7001.0", "MUG", 1)).code()).isEqualTo("spreadsheet_damage");
        assertThat(Parsed.orders(HEADER + row("'7001.0", "MUG", 1)).get(0).reference())
                .isEqualTo("7001.0");
    }

    private static String plain() {
        return ROWS.stream().map(row -> CSVFormat.RFC4180.format(row.toArray())).collect(joining("\n", HEADER, "\n"));
    }

    private static String respell(String column, Random random) {
        return pick(
                random,
                column,
                column.toUpperCase(Locale.ROOT),
                column.replace('_', ' ') + " ",
                column.replace("street", "Street "));
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
