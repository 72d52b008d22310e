package dev.waybill.orders.imports.table;

import static dev.waybill.orders.imports.Importer.HEADER;
import static dev.waybill.orders.imports.Importer.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.orders.imports.layout.Item;
import dev.waybill.orders.imports.layout.Parsed;
import dev.waybill.orders.imports.layout.Unimportable;
import dev.waybill.orders.intake.OrderRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {

    private static final String ORDER = HEADER + row("A-1", "MUG", 2);
    private static final List<String> COLUMNS = List.of(HEADER.strip().split(",", -1));

    @Test
    void a_workbook_reads_as_its_csv_does_and_rows_keep_their_numbers() {
        String file = "March orders\n\n" + ORDER + "\n" + row("A-2", "TEA", 1);
        byte[] workbook =
                Workbooks.of(book -> Workbooks.sheet(book, "Orders", file).value(3, 20, "a note beside the table"));

        assertThat(Parsed.orders(workbook)).isEqualTo(Parsed.orders(file));
        assertThat(Parsed.items(workbook))
                .extracting(item -> item.rows().get(0).number())
                .containsExactly(4, 6);
    }

    @Test
    void a_number_is_believed_and_read_as_it_is_shown() {
        OrderRequest order = Parsed.orders(orderWith(sheet -> {
                    sheet.value(1, column("reference"), 1001.0);
                    sheet.value(1, column("currency"), "KWD");
                    sheet.value(1, column("sku"), 4006381333931L);
                    sheet.value(1, column("quantity"), 2000);
                    sheet.value(1, column("unit_price"), 1.2339999999999998);
                    sheet.style(1, column("unit_price"))
                            .format("#,##0.000 \"days\"")
                            .set();
                    sheet.value(1, column("postcode"), 4101);
                    sheet.style(1, column("postcode")).format("00000").set();
                }))
                .get(0);

        assertThat(order.reference()).isEqualTo("1001");
        assertThat(order.lines()).containsExactly(new OrderRequest.Line("4006381333931", 2000, "1.234"));
        assertThat(order.shipTo().postcode()).isEqualTo("04101");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.2E+10", "#N/A", "=1+1", "=\"007\"", "007", "March 5", "#DATE 5", "'s"})
    void text_stays_text(String sku) {
        assertThat(Parsed.orders(orderWith(sheet -> sheet.value(1, column("sku"), sku)))
                        .get(0)
                        .lines()
                        .get(0)
                        .sku())
                .isEqualTo(sku);
    }

    @Test
    void what_a_spreadsheet_has_turned_into_a_number_or_a_date_is_named() {
        assertThat(Parsed.problem(orderWith(sheet -> sheet.value(1, column("postcode"), 4101)))
                        .reason())
                .contains("leading zero");
        assertThat(Parsed.problem(orderWith(sheet -> sheet.value(1, column("sku"), 1.234567890123456e18)))
                        .reason())
                .contains("dropped digits");
        assertThat(Parsed.problem(orderWith(sheet -> sheet.value(1, column("unit_price"), 1.234)))
                        .reason())
                .contains("finer than USD");
        for (String name : List.of("sku", "name", "quantity", "unit_price")) {
            assertThat(Parsed.problem(orderWith(sheet -> {
                                sheet.value(1, column(name), LocalDate.of(2030, 3, 5));
                                sheet.style(1, column(name))
                                        .format("[$-409]d\\-mmm;@")
                                        .set();
                            }))
                            .reason())
                    .startsWith(name + " is a date");
        }
    }

    @Test
    void a_formula_gives_its_stored_result_and_is_never_run() throws IOException {
        byte[] unsaved = orderWith(sheet -> sheet.formula(1, column("quantity"), "1+1"));

        assertThat(Parsed.problem(unsaved).reason())
                .startsWith("quantity is a formula whose result is not in the file");
        assertThat(Parsed.orders(Workbooks.rewritten(unsaved, xml -> xml.replace("</f>", "</f><v>7</v>")))
                        .get(0)
                        .lines()
                        .get(0)
                        .quantity())
                .isEqualTo(7);
        assertThat(Parsed.problem(Workbooks.rewritten(
                                unsaved, xml -> xml.replace("><f>1+1</f>", " t=\"e\"><f>1/0</f><v>#DIV/0!</v>")))
                        .reason())
                .contains("#DIV/0!");
    }

    @Test
    void notes_and_hidden_sheets_are_passed_over() {
        assertThat(Parsed.orders(Workbooks.of(book -> {
                    Workbooks.sheet(book, "Summary", "Month,Sales\nMarch,5");
                    Workbooks.sheet(book, "Old", HEADER + row("OLD", "MUG", 1))
                            .setVisibilityState(VisibilityState.HIDDEN);
                    Workbooks.sheet(book, "Orders", ORDER);
                    book.newWorksheet("Sheet4");
                })))
                .extracting(OrderRequest::reference)
                .containsExactly("A-1");
    }

    @Test
    void of_several_sheets_that_could_be_meant_one_must_be_named() {
        byte[] workbook = Workbooks.of(book -> {
            Workbooks.sheet(book, "March", ORDER.replace("city", "town"));
            Workbooks.sheet(book, "April", HEADER + row("B-1", "MUG", 1));
        });

        assertThat(Parsed.problem(workbook).reason()).contains("several sheets", "March, April");
        assertThat(Parsed.items(workbook, "april", Map.of()))
                .extracting(Item::key)
                .containsExactly("B-1");
        assertThatThrownBy(() -> Parsed.items(workbook, "May", Map.of()))
                .hasMessageContaining("no sheet named May. It has March, April");
    }

    @Test
    void a_file_that_is_no_open_workbook_is_told_what_it_is() throws IOException {
        byte[] old = Arrays.copyOf(HexFormat.of().parseHex("d0cf11e0a1b11ae1"), 2048);
        byte[] encrypted = old.clone();
        byte[] stream = "EncryptedPackage".getBytes(StandardCharsets.UTF_16LE);
        System.arraycopy(stream, 0, encrypted, 1024 + 128, stream.length);
        var zipped = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(zipped)) {
            zip.putNextEntry(new ZipEntry("orders_export.csv"));
        }

        assertThat(Stream.of(
                                old,
                                encrypted,
                                zipped.toByteArray(),
                                Arrays.copyOf(orderWith(sheet -> {}), 900),
                                Workbooks.of(book -> book.newWorksheet("Empty")))
                        .map(file -> Parsed.problem(file).code()))
                .containsExactly("old_workbook", "encrypted", "not_a_workbook", "damaged_workbook", "empty_file");
    }

    @Test
    void a_workbook_that_unpacks_to_far_more_than_its_size_is_refused() throws IOException {
        assertThat(Parsed.problem(endingIn("<row/>".repeat(6_000_000))).reason())
                .contains("far more than its size");
    }

    @Test
    void what_the_reader_would_hold_is_bounded() throws IOException {
        assertThat(Parsed.problem(endingIn(
                                "<row><c t=\"inlineStr\"><is><t>" + "x".repeat(2 << 20) + "</t></is></c></row>"))
                        .code())
                .isEqualTo("row_too_long");
        assertThat(Parsed.problem(endingIn("<row><c r=\"ZZZZZZ3\"/></row>")).code())
                .isEqualTo("damaged_workbook");
        assertThat(Parsed.problem(endingIn("<row><c><f t=\"array\" ref=\"A9\">1</f></c></row>".repeat(1001)))
                        .reason())
                .contains("array formulas");
    }

    @Test
    void one_long_text_in_every_cell_above_the_header_is_not_copied_whole_for_each() {
        String text = "_x000D_" + "\u0416".repeat(32_000);
        byte[] workbook = Workbooks.of(book -> {
            Worksheet sheet = Workbooks.sheet(book, "Orders", "\n".repeat(45) + ORDER);
            // Whole, these would take 2.9 GB.
            IntStream.range(0, 45_000).forEach(cell -> sheet.value(cell / 1000, cell % 1000, text));
        });

        assertThat(Parsed.orders(workbook)).isEqualTo(Parsed.orders(ORDER));
    }

    @Test
    void shared_strings_must_fit_in_memory(@TempDir Path folder) throws IOException {
        String rows = IntStream.range(0, 2000)
                .mapToObj(n -> row("order-" + n, "MUG", 1))
                .collect(joining());
        Path file = Files.write(
                folder.resolve("orders.xlsx"), Workbooks.of(book -> Workbooks.sheet(book, "Orders", HEADER + rows)));

        try (var zip = new ZipFile(file.toFile())) {
            new WorkbookLimits(Files.size(file), 200_000).check(zip);
            assertThatThrownBy(() -> new WorkbookLimits(Files.size(file), 100_000).check(zip))
                    .hasMessageContaining("more different texts than fit");
        }
    }

    @Property(seed = "17", tries = 150)
    void a_damaged_workbook_is_read_or_explained_and_never_crashes(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        byte[] file = orderWith(sheet -> {});
        if (random.nextBoolean()) {
            file[4 + random.nextInt(file.length - 4)] = (byte) random.nextInt();
        } else {
            file = Workbooks.rewritten(file, xml -> {
                var changed = new StringBuilder(xml);
                changed.setCharAt(
                        xml.indexOf("<sheetData>") + random.nextInt(800), "<>\"&9Az-".charAt(random.nextInt(8)));
                return changed.toString();
            });
        }

        try {
            assertThat(Parsed.orders(file))
                    .allSatisfy(order -> assertThat(order.lines()).isNotEmpty());
        } catch (Unimportable explained) {
            assertThat(explained.problem().reason()).endsWith(".");
        }
    }

    private static byte[] endingIn(String rows) throws IOException {
        return Workbooks.rewritten(orderWith(sheet -> {}), xml -> xml.replace("</sheetData>", rows + "</sheetData>"));
    }

    private static byte[] orderWith(Consumer<Worksheet> change) {
        return Workbooks.of(book -> change.accept(Workbooks.sheet(book, "Orders", ORDER)));
    }

    private static int column(String name) {
        return COLUMNS.indexOf(name);
    }
}
