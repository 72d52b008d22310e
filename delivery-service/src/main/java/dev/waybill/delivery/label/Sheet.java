package dev.waybill.delivery.label;

import com.google.zxing.oned.Code128Writer;
import java.io.Closeable;
import java.io.IOException;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** One page to draw on. Measures are points, from the bottom left corner. */
final class Sheet implements Closeable {

    private static final float LINE_HEIGHT = 1.22f;
    private static final float SHRINK = 0.94f;
    /** Three dots of a 203 dpi label printer, so that all bars of one width come out alike. */
    private static final float NARROW_BAR = 3 * 72 / 203f;

    private final PDPageContentStream page;
    private final IntFunction<PDFont> fonts;

    Sheet(PDDocument document, PDRectangle size, IntFunction<PDFont> fonts) throws IOException {
        PDPage blank = new PDPage(size);
        document.addPage(blank);
        this.page = new PDPageContentStream(document, blank);
        this.fonts = fonts;
    }

    /** Writes shaped paragraphs from the top of a box, wrapped, and as large as fits. Nothing is cut off. */
    void write(List<String> paragraphs, PDRectangle box, float largest) throws IOException {
        float size = largest;
        List<String> lines = wrap(paragraphs, box.getWidth() / size);
        while (lines.size() * size * LINE_HEIGHT > box.getHeight()) {
            size *= SHRINK;
            lines = wrap(paragraphs, box.getWidth() / size);
        }
        for (int i = 0; i < lines.size(); i++) {
            show(lines.get(i), box.getLowerLeftX(), box.getUpperRightY() - size - i * size * LINE_HEIGHT, size);
        }
    }

    void writeCentred(String line, float centre, float baseline, float size) throws IOException {
        show(line, centre - width(line) * size / 2, baseline, size);
    }

    void barcode(String code, float centre, float bottom, float height) throws IOException {
        boolean[] bars = new Code128Writer().encode(code);
        float left = centre - bars.length * NARROW_BAR / 2;
        for (int i = 0; i < bars.length; i++) {
            if (bars[i]) {
                page.addRect(left + i * NARROW_BAR, bottom, NARROW_BAR, height);
            }
        }
        page.fill();
    }

    void picture(PDImageXObject picture, PDRectangle box) throws IOException {
        float scale = Math.min(box.getWidth() / picture.getWidth(), box.getHeight() / picture.getHeight());
        page.drawImage(picture, 0, 0, picture.getWidth() * scale, picture.getHeight() * scale);
    }

    void rule(float left, float y, float width) throws IOException {
        page.addRect(left, y, width, 1.5f);
        page.fill();
    }

    @Override
    public void close() throws IOException {
        page.close();
    }

    private List<String> wrap(List<String> paragraphs, float ems) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            String rest = paragraph;
            while (!rest.isEmpty()) {
                int end = endOfLine(rest, ems);
                lines.add(Scripts.leftToRight(rest.substring(0, end), paragraph));
                rest = rest.substring(end).stripLeading();
            }
        }
        return lines;
    }

    /** After the last word that fits, or within a word that is longer than a line. */
    private int endOfLine(String text, float ems) throws IOException {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        int end = characters.next();
        float used = width(text.substring(0, end));
        for (int next = characters.next(); next != BreakIterator.DONE; next = characters.next()) {
            used += width(text.substring(end, next));
            if (used > ems) {
                int space = text.lastIndexOf(' ', end);
                return space > 0 ? space : end;
            }
            end = next;
        }
        return end;
    }

    private float width(String text) throws IOException {
        float thousandths = 0;
        for (int codePoint : text.codePoints().toArray()) {
            thousandths += fonts.apply(codePoint).getStringWidth(Character.toString(codePoint));
        }
        return thousandths / 1000;
    }

    private void show(String line, float x, float baseline, float size) throws IOException {
        page.beginText();
        page.newLineAtOffset(x, baseline);
        for (int codePoint : line.codePoints().toArray()) {
            page.setFont(fonts.apply(codePoint), size);
            page.showText(Character.toString(codePoint));
        }
        page.endText();
    }
}
