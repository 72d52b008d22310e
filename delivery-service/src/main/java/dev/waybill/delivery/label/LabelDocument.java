package dev.waybill.delivery.label;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.multipdf.PDFMergerUtility;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.MediaType;

/** A PDF with a page of four by six inches for each label. */
public final class LabelDocument implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(LabelDocument.class);
    private static final PDRectangle FOUR_BY_SIX = new PDRectangle(4 * 72, 6 * 72);
    private static final float MARGIN = 14;
    private static final float WIDTH = FOUR_BY_SIX.getWidth() - 2 * MARGIN;
    private static final float CENTRE = FOUR_BY_SIX.getWidth() / 2;
    private static final int REPLACEMENT = 0xFFFD;

    /** Of carriers' files, which stay in memory until the document is written. */
    private static final int MOST_BYTES = 32 * 1024 * 1024;

    private final PDDocument document = new PDDocument();
    private final Map<LabelFonts.Face, PDFont> embedded = new HashMap<>();
    private final LabelFonts fonts;
    private long appendedBytes;

    LabelDocument(LabelFonts fonts) {
        this.fonts = fonts;
    }

    public void draw(LabelContent content) {
        try (Sheet sheet = newSheet()) {
            if (content.from() != null) {
                sheet.write(shaped(LabelContent.lines(content.from())), new PDRectangle(MARGIN, 364, 160, 56), 8.5f);
            }
            sheet.writeCentred(content.express() ? "EXPRESS" : "STANDARD", 229, 398, content.express() ? 19 : 13);
            if (content.weightGrams() > 0) {
                sheet.writeCentred(BigDecimal.valueOf(content.weightGrams(), 3) + " kg", 229, 376, 10);
            }
            sheet.rule(MARGIN, 358, WIDTH);
            sheet.write(List.of("DELIVER TO"), band(340, 12), 8);
            sheet.write(shaped(LabelContent.lines(content.to())), band(160, 178), 18);
            sheet.rule(MARGIN, 154, WIDTH);
            sheet.write(shaped(List.of("Order " + content.reference())), band(125, 21), 11);
            sheet.rule(MARGIN, 122, WIDTH);
            sheet.barcode(content.trackingCode(), CENTRE, 36, 74);
            sheet.writeCentred(content.trackingCode(), CENTRE, 17, 14);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Adds a carrier's label, a PDF or a picture.
     *
     * @return false if the file is neither
     */
    public boolean append(LabelFile file) {
        try {
            if (file.type().equalsTypeAndSubtype(MediaType.APPLICATION_PDF)) {
                try (PDDocument label = Loader.loadPDF(file.content())) {
                    new PDFMergerUtility().appendDocument(document, label);
                }
            } else {
                PDImageXObject picture = PDImageXObject.createFromByteArray(document, file.content(), "label");
                try (Sheet sheet = newSheet()) {
                    sheet.picture(picture, FOUR_BY_SIX);
                }
            }
            appendedBytes += file.content().length;
            return true;
        } catch (IOException | IllegalArgumentException unreadable) {
            log.warn("A carrier's label of type {} cannot be read, and is left out", file.type(), unreadable);
            return false;
        }
    }

    public boolean isFull() {
        return appendedBytes >= MOST_BYTES;
    }

    public LabelFile toPdf() {
        try {
            ByteArrayOutputStream pdf = new ByteArrayOutputStream();
            document.save(pdf);
            return new LabelFile(MediaType.APPLICATION_PDF, pdf.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            document.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Sheet newSheet() throws IOException {
        return new Sheet(document, FOUR_BY_SIX, this::fontFor);
    }

    private PDFont fontFor(int codePoint) {
        return embedded.computeIfAbsent(fonts.faceFor(codePoint), face -> face.embedIn(document));
    }

    /** What cannot be printed shows as a replacement mark, never as a wrong letter. */
    private List<String> shaped(List<String> paragraphs) {
        return paragraphs.stream()
                .map(paragraph -> Scripts.shape(paragraph)
                        .codePoints()
                        .mapToObj(codePoint -> Character.toString(fonts.canPrint(codePoint) ? codePoint : REPLACEMENT))
                        .collect(joining()))
                .toList();
    }

    private static PDRectangle band(float bottom, float height) {
        return new PDRectangle(MARGIN, bottom, WIDTH, height);
    }
}
