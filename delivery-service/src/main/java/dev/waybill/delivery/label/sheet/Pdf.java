package dev.waybill.delivery.label.sheet;

import dev.waybill.delivery.label.text.PlainFont;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.multipdf.PDFMergerUtility;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;

/** A PDF in memory, whose pages are drawn here or taken from other files. */
public final class Pdf implements AutoCloseable {

    private final PDDocument document = new PDDocument();
    private final PlainFont plainFont;
    private @Nullable PDFont embedded;
    private long bytes;

    public Pdf(PlainFont plainFont) {
        this.plainFont = plainFont;
    }

    public PDPage addPage(Box size) {
        PDPage page = new PDPage(new PDRectangle(size.width(), size.height()));
        document.addPage(page);
        return page;
    }

    /** Over what the page already shows. */
    public void draw(PDPage page, Consumer<Canvas> drawing) {
        bytes -= sizeOf(page);
        try {
            if (embedded == null) {
                embedded = plainFont.embedIn(document);
            }
            try (PdfCanvas canvas = new PdfCanvas(document, page, embedded)) {
                drawing.accept(canvas);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bytes += sizeOf(page);
    }

    /** Each keeps its size. */
    public void addPagesOf(byte[] pdf) throws IOException {
        try (PDDocument other = Loader.loadPDF(pdf)) {
            new PDFMergerUtility().appendDocument(document, other);
        }
        bytes += pdf.length;
    }

    public void addPicture(byte[] file, Box size) throws IOException {
        PDImageXObject picture = PDImageXObject.createFromByteArray(document, file, "picture");
        float scale = Math.min(size.width() / picture.getWidth(), size.height() / picture.getHeight());
        try (PDPageContentStream page = new PDPageContentStream(document, addPage(size))) {
            page.drawImage(picture, 0, 0, picture.getWidth() * scale, picture.getHeight() * scale);
        }
        bytes += file.length;
    }

    /** About what it holds in memory. */
    public long bytes() {
        return bytes;
    }

    public byte[] save() {
        try {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            document.save(file);
            return file.toByteArray();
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

    private static long sizeOf(PDPage page) {
        long size = 0;
        for (var streams = page.getContentStreams(); streams.hasNext(); ) {
            size += streams.next().getCOSObject().getLength();
        }
        return size;
    }
}
