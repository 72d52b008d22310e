package dev.waybill.delivery.label;

import static dev.waybill.delivery.TestOrder.address;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.Pdfs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.MediaType;

class LabelPrinterTest {

    private static final String CODE = "WBMBPQ4R2A7K3XD9";
    private static final LabelPrinter PRINTER = new LabelPrinter(List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë Łukasiewicz-Müller",
                "Nguyễn Thị Ánh",
                "Ольга Щербакова",
                "Γιώργος Παπαδόπουλος",
                "ნინო ბერიძე",
                "(Ada) \\ <b>%s</b>"
            })
    void a_name_prints_as_it_was_written(String name) throws Exception {
        assertThat(PRINTER.objectionTo(address(name, "1 Main St"))).isEmpty();
        assertThat(Pdfs.text(print(PRINTER, address(name, "1 Main St")))).contains(name);
    }

    @Test
    void accents_typed_apart_and_line_breaks_print_like_clean_text() throws Exception {
        assertThat(Pdfs.text(print(PRINTER, address("Zoe\u0308\n\tExample", "1 Main St"))))
                .contains("Zoë Example");
    }

    @Test
    void hebrew_runs_from_the_right_and_arabic_letters_join() {
        assertThat(Scripts.leftToRight("שרה 12", "שרה 12")).isEqualTo("12 הרש");
        assertThat(Scripts.shape("محمد")).isEqualTo("\uFEE3\uFEA4\uFEE4\uFEAA");
        assertThat(PRINTER.objectionTo(address("محمد عبد الله", "רחוב הרצל 12")))
                .isEmpty();
    }

    @Test
    void a_character_that_no_font_has_is_named_with_the_setting_that_adds_one() {
        assertThat(PRINTER.objectionTo(address("山田 太郎", "1 Main St")).orElseThrow())
                .contains("山", "U+5C71", "waybill.label.fonts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"प्रिया शर्मा", "สมชาย"})
    void a_script_that_would_come_out_wrong_is_refused(String name) {
        assertThat(PRINTER.objectionTo(address(name, "1 Main St")).orElseThrow())
                .contains("cannot print the script", "Latin letters");
    }

    @Test
    void an_added_font_supplies_what_the_built_in_one_lacks(@TempDir Path folder) throws Exception {
        Path font = folder.resolve("added.ttf");
        try (InputStream liberation =
                PDDocument.class.getResourceAsStream("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            Files.copy(liberation, font);
        }
        Address to = address("Meyer\u2E17Lenz", "1 Main St");

        assertThat(PRINTER.objectionTo(to)).isPresent();
        assertThat(Pdfs.text(print(new LabelPrinter(List.of(font)), to))).contains(to.name());
    }

    @Test
    void a_document_is_full_after_32_mib_of_carriers_files() throws Exception {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(8, 12, BufferedImage.TYPE_BYTE_GRAY), "png", png);
        var padded = new LabelFile(MediaType.IMAGE_PNG, Arrays.copyOf(png.toByteArray(), 16 * 1024 * 1024));

        try (LabelDocument document = PRINTER.newDocument()) {
            assertThat(document.append(padded)).isTrue();
            assertThat(document.isFull()).isFalse();
            assertThat(document.append(padded)).isTrue();
            assertThat(document.isFull()).isTrue();
        }
    }

    @Test
    void a_file_that_is_no_font_is_named(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("notes.ttf"), "not a font");

        assertThatThrownBy(() -> new LabelPrinter(List.of(file)))
                .hasMessageContainingAll("waybill.label.fonts", "notes.ttf");
    }

    @Test
    void the_longest_address_loses_nothing_and_leaves_the_barcode_readable() throws Exception {
        var to = new Address(
                "W".repeat(200),
                "Long Street ".repeat(16),
                "M".repeat(200),
                "Q".repeat(100),
                "Z".repeat(100),
                "9".repeat(20),
                "GB");

        byte[] pdf = print(PRINTER, to);

        assertThat(Pdfs.text(pdf).replaceAll("\\s", ""))
                .contains(to.name(), to.street2(), to.city(), to.region(), "UNITEDKINGDOM");
        assertThat(Pdfs.barcodes(pdf)).containsExactly(CODE);
    }

    @Test
    void carriers_labels_join_a_document_as_pdf_or_picture_and_a_broken_one_is_left_out() throws Exception {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(400, 600, BufferedImage.TYPE_BYTE_GRAY), "png", png);

        try (LabelDocument document = PRINTER.newDocument()) {
            assertThat(document.append(
                            new LabelFile(MediaType.APPLICATION_PDF, print(PRINTER, address("Ada", "1 Main St")))))
                    .isTrue();
            assertThat(document.append(new LabelFile(MediaType.IMAGE_PNG, png.toByteArray())))
                    .isTrue();
            assertThat(document.append(new LabelFile(MediaType.IMAGE_PNG, "not a picture".getBytes(UTF_8))))
                    .isFalse();

            byte[] pdf = document.toPdf().content();
            assertThat(Pdfs.pageSizes(pdf)).containsExactly("4x6", "4x6");
            assertThat(Pdfs.text(pdf)).contains(CODE);
        }
    }

    private static byte[] print(LabelPrinter printer, Address to) {
        try (LabelDocument document = printer.newDocument()) {
            document.draw(new LabelContent(null, to, CODE, "web-1001", 700, false));
            return document.toPdf().content();
        }
    }
}
