package dev.waybill.delivery.label.sheet;

import com.google.zxing.oned.Code128Writer;
import dev.waybill.delivery.label.text.Line;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** Adds to one page of a PDF. */
final class PdfCanvas implements Canvas, AutoCloseable {

    private static final String STAND_IN = "x";

    private final PDPageContentStream page;
    private final PDFont font;
    private final float height;

    PdfCanvas(PDDocument document, PDPage page, PDFont font) throws IOException {
        this.page = new PDPageContentStream(document, page, AppendMode.APPEND, true);
        this.font = font;
        this.height = page.getMediaBox().getHeight();
    }

    @Override
    public void text(Line line, float left, float baseline, float size) {
        try {
            if (line.plain()) {
                show(line.text(), size, Matrix.getTranslateInstance(left, height - baseline));
            } else {
                trace(line.outline()
                        .get()
                        .getPathIterator(new AffineTransform(size, 0, 0, -size, left, height - baseline)));
                describe(line, left, baseline, size);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void fill(Box box) {
        try {
            page.addRect(box.left(), height - box.bottom(), box.width(), box.height());
            page.fill();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void barcode(String code, Box box) {
        boolean[] modules = new Code128Writer().encode(code);
        float narrow = DOTS_PER_BAR * DOT;
        for (int start = 0, end = 0; start < modules.length; start = end) {
            while (end < modules.length && modules[end] == modules[start]) {
                end++;
            }
            if (modules[start]) {
                fill(new Box(box.left() + start * narrow, box.top(), (end - start) * narrow, box.height()));
            }
        }
    }

    @Override
    public void close() throws IOException {
        page.close();
    }

    private void show(String text, float size, Matrix at) throws IOException {
        page.beginText();
        page.setFont(font, size);
        page.setTextMatrix(at);
        page.showText(text);
        page.endText();
    }

    /** An outline looks the same in every viewer, whatever kind of font it came from. */
    private void trace(PathIterator path) throws IOException {
        float[] to = new float[6];
        float x = 0;
        float y = 0;
        if (path.isDone()) {
            return;
        }
        for (; !path.isDone(); path.next()) {
            int segment = path.currentSegment(to);
            switch (segment) {
                case PathIterator.SEG_MOVETO -> page.moveTo(to[0], to[1]);
                case PathIterator.SEG_LINETO -> page.lineTo(to[0], to[1]);
                case PathIterator.SEG_QUADTO ->
                    page.curveTo(
                            (x + 2 * to[0]) / 3,
                            (y + 2 * to[1]) / 3,
                            (2 * to[0] + to[2]) / 3,
                            (2 * to[1] + to[3]) / 3,
                            to[2],
                            to[3]);
                case PathIterator.SEG_CUBICTO -> page.curveTo(to[0], to[1], to[2], to[3], to[4], to[5]);
                default -> page.closePath();
            }
            int end = segment == PathIterator.SEG_CUBICTO ? 4 : segment == PathIterator.SEG_QUADTO ? 2 : 0;
            x = to[end];
            y = to[end + 1];
        }
        page.fill();
    }

    /** Lets a viewer find and copy what the outline says: one unseen letter spans the line, and stands for its text. */
    private void describe(Line line, float left, float baseline, float size) throws IOException {
        COSDictionary says = new COSDictionary();
        says.setString(COSName.ACTUAL_TEXT, line.text());
        float stretch = Math.max(1, line.width() * 1000 / font.getStringWidth(STAND_IN));
        page.saveGraphicsState();
        page.setRenderingMode(RenderingMode.NEITHER);
        page.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(says));
        show(STAND_IN, size, new Matrix(stretch, 0, 0, 1, left, height - baseline));
        page.endMarkedContent();
        page.restoreGraphicsState();
    }
}
