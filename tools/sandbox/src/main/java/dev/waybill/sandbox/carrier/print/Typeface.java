package dev.waybill.sandbox.carrier.print;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** The font that comes with PDFBox, so that none has to be installed. Not to be shared between threads. */
final class Typeface {

    private static final byte[] FILE = read("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");

    private final TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(FILE));
    private final CmapLookup glyphs = font.getUnicodeCmapLookup();

    Typeface() throws IOException {
        font.setEnableGsub(false);
    }

    /** With a question mark for what the font lacks. */
    String printable(String text) {
        return text.codePoints()
                .mapToObj(character -> glyphs.getGlyphId(character) == 0 ? "?" : Character.toString(character))
                .collect(joining());
    }

    /** The size at which the text is no wider than this. */
    float fitting(String text, float size, float width) throws IOException {
        float units = 0;
        for (int character : text.codePoints().toArray()) {
            units += font.getAdvanceWidth(glyphs.getGlyphId(character));
        }
        return Math.min(size, width * font.getUnitsPerEm() / units);
    }

    Shape outline(String text, float left, float baseline, float size) throws IOException {
        var outline = new Path2D.Float();
        float scale = size / font.getUnitsPerEm();
        float x = left;
        for (int glyph : text.codePoints().map(glyphs::getGlyphId).toArray()) {
            var place = new AffineTransform(scale, 0, 0, -scale, x, baseline);
            outline.append(font.getGlyph().getGlyph(glyph).getPath().getPathIterator(place), false);
            x += font.getAdvanceWidth(glyph) * scale;
        }
        return outline;
    }

    PDFont embedIn(PDDocument document) throws IOException {
        return PDType0Font.load(document, font, true);
    }

    private static byte[] read(String resource) {
        try (var file = requireNonNull(PDDocument.class.getResourceAsStream(resource))) {
            return file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
