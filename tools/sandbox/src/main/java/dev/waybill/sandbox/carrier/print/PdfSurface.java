package dev.waybill.sandbox.carrier.print;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;

final class PdfSurface implements Surface {

    private final PDDocument document = new PDDocument();
    private final PDRectangle paper;
    private final PDFont font;
    private PDPageContentStream page;

    PdfSurface(Typeface typeface, float width, float height) throws IOException {
        paper = new PDRectangle(width, height);
        font = typeface.embedIn(document);
        page = newPage();
    }

    @Override
    public void text(String text, float left, float baseline, float size) throws IOException {
        page.beginText();
        page.setFont(font, size);
        page.newLineAtOffset(left, paper.getHeight() - baseline);
        page.showText(text);
        page.endText();
    }

    @Override
    public void fill(float left, float top, float width, float height) throws IOException {
        page.addRect(left, paper.getHeight() - top - height, width, height);
        page.fill();
    }

    void turn() throws IOException {
        page.close();
        page = newPage();
    }

    @Override
    public byte[] finish() throws IOException {
        try (document) {
            page.close();
            var bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    private PDPageContentStream newPage() throws IOException {
        var blank = new PDPage(paper);
        document.addPage(blank);
        return new PDPageContentStream(document, blank);
    }
}
