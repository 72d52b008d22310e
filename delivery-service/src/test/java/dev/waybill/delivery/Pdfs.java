package dev.waybill.delivery;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.ReaderException;
import com.google.zxing.client.j2se.BufferedImageLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.oned.Code128Reader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;

/** Reads labels as a person and a scanner would. */
public final class Pdfs {

    private static final int LABEL_PRINTER_DPI = 203;

    private Pdfs() {}

    public static String text(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return new PDFTextStripper().getText(document);
        }
    }

    /** Each page's size in inches, such as {@code 4x6}. */
    public static List<String> pageSizes(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return StreamSupport.stream(document.getPages().spliterator(), false)
                    .map(page -> "%.0fx%.0f"
                            .formatted(
                                    page.getMediaBox().getWidth() / 72,
                                    page.getMediaBox().getHeight() / 72))
                    .toList();
        }
    }

    public static List<String> barcodes(byte[] pdf) throws IOException, ReaderException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            List<String> codes = new ArrayList<>();
            for (int page = 0; page < document.getNumberOfPages(); page++) {
                codes.add(barcodeIn(new PDFRenderer(document).renderImageWithDPI(page, LABEL_PRINTER_DPI)));
            }
            return codes;
        }
    }

    /** The first page, as a label printer would print it. */
    public static BufferedImage picture(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return new PDFRenderer(document).renderImageWithDPI(0, LABEL_PRINTER_DPI);
        }
    }

    static String barcodeIn(BufferedImage picture) throws ReaderException {
        var bitmap = new BinaryBitmap(new HybridBinarizer(new BufferedImageLuminanceSource(picture)));
        return new Code128Reader()
                .decode(bitmap, Map.of(DecodeHintType.TRY_HARDER, true))
                .getText();
    }
}
