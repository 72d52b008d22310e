package dev.waybill.delivery.label.text;

import com.ibm.icu.text.UnicodeSet;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.springframework.core.io.ClassPathResource;

/**
 * DejaVu Sans, for text that comes out rightly when one letter simply follows another. That is most labels, and they
 * need neither a shaper nor any library of the system.
 */
public final class PlainFont {

    static final String FILE = "DejaVuSans.ttf";

    private static final UnicodeSet NEEDS_NO_SHAPING = new UnicodeSet(
                    "[[[:Common:][:Latin:][:Greek:][:Cyrillic:][:Armenian:][:Georgian:]]"
                            + "-[[:M:][:C:][:bc=R:][:bc=AL:][:bc=AN:]]&[\\u0020-\\uFFFD]]")
            .freeze();

    private final byte[] file;
    private final TrueTypeFont font;
    private final CmapLookup glyphs;
    private final float em;
    private final Map<Character, Float> widths = new HashMap<>();

    PlainFont() {
        try {
            file = new ClassPathResource("fonts/" + FILE).getContentAsByteArray();
            font = parse();
            glyphs = font.getUnicodeCmapLookup();
            em = font.getUnitsPerEm();
            for (char character = 0; character < Character.MAX_VALUE; character++) {
                int glyph = glyphs.getGlyphId(character);
                if (glyph != 0 && NEEDS_NO_SHAPING.contains(character)) {
                    widths.put(character, font.getAdvanceWidth(glyph) / em);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A parsed font is not safe to share between threads, so each document parses its own. */
    public PDFont embedIn(PDDocument document) throws IOException {
        return PDType0Font.load(document, parse(), true);
    }

    boolean prints(String text) {
        return text.chars().allMatch(character -> widths.containsKey((char) character));
    }

    float width(char character) {
        return widths.getOrDefault(character, 0f);
    }

    synchronized Shape outline(String text) {
        try {
            Path2D outline = new Path2D.Float();
            float x = 0;
            for (int i = 0; i < text.length(); i++) {
                Path2D glyph = font.getGlyph()
                        .getGlyph(glyphs.getGlyphId(text.charAt(i)))
                        .getPath();
                outline.append(glyph.getPathIterator(new AffineTransform(1 / em, 0, 0, -1 / em, x, 0)), false);
                x += width(text.charAt(i));
            }
            return outline;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TrueTypeFont parse() throws IOException {
        TrueTypeFont parsed = new TTFParser().parse(new RandomAccessReadBuffer(file));
        parsed.setEnableGsub(false);
        return parsed;
    }
}
