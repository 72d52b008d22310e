package dev.waybill.sandbox.carrier;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.zxing.oned.Code128Writer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A label of four by six inches that nobody could take for postage. */
final class SampleLabel {

    static final int DPI = 200;

    private static final PDRectangle SIZE = new PDRectangle(288, 432);
    private static final float MARGIN = 18;
    private static final float WIDTH = SIZE.getWidth() - 2 * MARGIN;
    private static final byte[] FONT = read("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");

    private final PDPageContentStream page;
    private final PDType0Font font;
    private final CmapLookup glyphs;
    private float y = SIZE.getHeight() - MARGIN;

    private SampleLabel(PDPageContentStream page, PDType0Font font, CmapLookup glyphs) {
        this.page = page;
        this.font = font;
        this.glyphs = glyphs;
    }

    static byte[] pdf(Shipment shipment) {
        try (var document = new PDDocument();
                var typeface = new TTFParser().parse(new RandomAccessReadBuffer(FONT))) {
            typeface.setEnableGsub(false);
            document.addPage(new PDPage(SIZE));
            try (var page = new PDPageContentStream(document, document.getPage(0))) {
                new SampleLabel(page, PDType0Font.load(document, typeface, true), typeface.getUnicodeCmapLookup())
                        .draw(shipment);
            }
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] png(Shipment shipment) {
        try (var document = Loader.loadPDF(pdf(shipment))) {
            var bytes = new ByteArrayOutputStream();
            ImageIO.write(new PDFRenderer(document).renderImageWithDPI(0, DPI, ImageType.GRAY), "png", bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] read(String resource) {
        try (var file = requireNonNull(PDDocument.class.getResourceAsStream(resource))) {
            return file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void draw(Shipment shipment) throws IOException {
        var postage = shipment.soldPostage();
        line(44, "SAMPLE");
        line(12, "Not postage. Made by the Waybill sandbox.");
        rule();
        address(8, shipment.details().from());
        rule();
        address(13, shipment.details().to());
        rule();
        line(11, postage.rate().service());
        barcode(postage.trackingCode());
        line(11, postage.trackingCode());
        line(8, requireNonNullElse(shipment.details().reference(), ""));
    }

    private void address(float size, Address address) throws IOException {
        var town = String.join(" ", address.field("city"), address.field("state"), address.field("zip"));
        for (var text : List.of(
                address.field("name"),
                address.field("street1"),
                address.field("street2"),
                town,
                address.field("country"))) {
            if (!text.isBlank()) {
                line(size, text);
            }
        }
    }

    /** Shrinks a line that is too long, and prints a question mark for what the font lacks. */
    private void line(float size, String text) throws IOException {
        var printable = text.codePoints()
                .mapToObj(character -> glyphs.getGlyphId(character) == 0 ? "?" : Character.toString(character))
                .collect(Collectors.joining());
        y -= size * 1.25f;
        page.beginText();
        page.setFont(font, Math.min(size, WIDTH * 1000 / font.getStringWidth(printable)));
        page.newLineAtOffset(MARGIN, y);
        page.showText(printable);
        page.endText();
    }

    private void rule() throws IOException {
        y -= 12;
        page.addRect(MARGIN, y, WIDTH, 1);
        page.fill();
        y -= 4;
    }

    private void barcode(String text) throws IOException {
        var bars = new Code128Writer().encode(text);
        var width = WIDTH / bars.length;
        y -= 64;
        for (int i = 0; i < bars.length; i++) {
            if (bars[i]) {
                page.addRect(MARGIN + i * width, y, width, 56);
            }
        }
        page.fill();
    }
}
