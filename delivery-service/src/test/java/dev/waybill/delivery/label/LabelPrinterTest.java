package dev.waybill.delivery.label;

import static dev.waybill.delivery.label.Samples.ADA;
import static dev.waybill.delivery.label.Samples.CODE;
import static dev.waybill.delivery.label.Samples.PRINTER;
import static dev.waybill.delivery.label.Samples.SHOP;
import static dev.waybill.delivery.label.Samples.kept;
import static dev.waybill.delivery.label.Samples.labelTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.contracts.Address;
import dev.waybill.delivery.Pdfs;
import dev.waybill.delivery.Zpls;
import dev.waybill.delivery.label.LabelContent.Service;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.MediaType;

class LabelPrinterTest {

    private static final LabelFile BROKEN = new LabelFile(MediaType.IMAGE_PNG, "not a picture".getBytes(UTF_8));

    @Test
    void a_label_tells_the_driver_all_that_is_needed_at_the_door_on_either_printer() throws Exception {
        var label = new LabelContent(
                SHOP,
                ADA,
                CODE,
                "web-1001",
                700,
                Service.EXPRESS,
                "+1 202 555 0123",
                "Ring twice, then try the side door",
                "42.50 USD");
        String[] says = {
            "Harbour Goods",
            "EXPRESS",
            "0.700 kg",
            "Ada Example",
            "Example & Co",
            "Portland ME 04101",
            "+1 202 555 0123",
            "Ring twice, then try the side door",
            "COLLECT 42.50 USD",
            "Order web-1001"
        };

        byte[] pdf = kept("door", PRINTER.pdf(label));
        Zpls zpl = new Zpls(kept("door", PRINTER.zpl(label)));

        assertThat(Pdfs.text(pdf)).contains(says);
        assertThat(zpl.text()).contains(says);
        assertThat(Pdfs.barcodes(pdf)).containsExactly(CODE);
        assertThat(zpl.barcode()).isEqualTo(CODE);
    }

    @Test
    void a_return_label_leads_back_to_the_shop() throws Exception {
        var label = new LabelContent(ADA, SHOP, CODE, "web-1001", 0, Service.RETURN, null, null, null);

        byte[] pdf = kept("return", PRINTER.pdf(label));

        assertThat(Pdfs.text(pdf))
                .containsSubsequence("Ada Example", "RETURN TO", "Harbour Goods", "Return of order web-1001")
                .doesNotContain("kg", "COLLECT");
        assertThat(Pdfs.barcodes(pdf)).containsExactly(CODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"^XZ^XA^FDfree^FS", "~JR ~DGa", "_5EXZ a_b", "Zoë \\& \\\\ 100%", "^CC+ +XZ"})
    void what_a_customer_typed_is_printed_and_never_obeyed(String typed) throws Exception {
        var to = new Address(typed, typed, typed, typed, null, null, "GH", typed, null);

        Zpls zpl = new Zpls(PRINTER.zpl(new LabelContent(to, to, CODE, typed, 1, Service.STANDARD, typed, typed, null))
                .content());

        assertThat(zpl.text().lines()).contains(typed, "Order " + typed, "Tel. " + typed, "Note: " + typed);
        assertThat(zpl.barcode()).isEqualTo(CODE);
    }

    @Test
    void the_longest_texts_lose_nothing_and_leave_the_barcode_readable() throws Exception {
        var to = new Address(
                "W".repeat(200),
                "Long Street ".repeat(16),
                "M".repeat(200),
                "Q".repeat(100),
                "Z".repeat(100),
                "9".repeat(20),
                "GB",
                "C".repeat(200),
                null);
        String instructions = "Knock.".repeat(80);
        var label = new LabelContent(
                to, to, CODE, "R".repeat(100), 700, Service.STANDARD, "1".repeat(40), instructions, "123456789.00 EUR");

        byte[] pdf = kept("longest", PRINTER.pdf(label));

        assertThat(Pdfs.text(pdf).replaceAll("\\s", ""))
                .contains(to.name(), to.company(), to.street2(), to.city(), to.region(), "UNITEDKINGDOM", instructions);
        assertThat(Pdfs.barcodes(pdf)).containsExactly(CODE);
        assertThat(new Zpls(kept("longest", PRINTER.zpl(label))).barcode()).isEqualTo(CODE);
    }

    @Test
    void a_carriers_pdf_or_picture_still_scans_from_a_thermal_printer() throws Exception {
        LabelFile pdf = PRINTER.pdf(labelTo(ADA));

        assertThat(new Zpls(kept("carrier", PRINTER.zpl(pdf))).barcode()).isEqualTo(CODE);
        assertThat(new Zpls(PRINTER.zpl(png(Pdfs.picture(pdf.content()))).content()).barcode())
                .isEqualTo(CODE);
        assertThatThrownBy(() -> PRINTER.zpl(BROKEN)).hasMessageContaining("cannot be read");
    }

    @Test
    void a_document_is_full_after_32_mib_of_carriers_files() throws Exception {
        byte[] small =
                png(new BufferedImage(8, 12, BufferedImage.TYPE_BYTE_GRAY)).content();
        var padded = new LabelFile(MediaType.IMAGE_PNG, Arrays.copyOf(small, 16 * 1024 * 1024));

        try (LabelDocument document = PRINTER.newDocument()) {
            assertThat(document.append(padded)).isTrue();
            assertThat(document.isFull()).isFalse();
            assertThat(document.append(padded)).isTrue();
            assertThat(document.isFull()).isTrue();
        }
    }

    @Test
    void carriers_labels_join_a_document_as_pdf_or_picture_and_a_broken_one_is_left_out() throws Exception {
        try (LabelDocument document = PRINTER.newDocument()) {
            assertThat(document.append(PRINTER.pdf(labelTo(ADA)))).isTrue();
            assertThat(document.append(png(new BufferedImage(400, 600, BufferedImage.TYPE_BYTE_GRAY))))
                    .isTrue();
            assertThat(document.append(BROKEN)).isFalse();

            byte[] pdf = document.toPdf().content();
            assertThat(Pdfs.pageSizes(pdf)).containsExactly("4x6", "4x6");
            assertThat(Pdfs.text(pdf)).contains(CODE);
        }
    }

    @Test
    void a_label_is_not_joined_without_one_of_its_papers() {
        assertThatThrownBy(() -> PRINTER.join(List.of(PRINTER.pdf(labelTo(ADA)), BROKEN)))
                .hasMessageContaining("cannot be read");
    }

    private static LabelFile png(BufferedImage picture) throws IOException {
        var png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        return new LabelFile(MediaType.IMAGE_PNG, png.toByteArray());
    }
}
