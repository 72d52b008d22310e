package dev.waybill.delivery.label;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;

/** The fonts that labels are set in: DejaVu Sans, and for the characters that it lacks, those the shop adds. */
final class LabelFonts {

    private static final Resource BUILT_IN = new ClassPathResource("fonts/DejaVuSans.ttf");

    private final List<Face> faces = new ArrayList<>();

    LabelFonts(List<Path> added) {
        faces.add(Face.read(BUILT_IN));
        added.forEach(file -> faces.add(Face.read(new FileSystemResource(file))));
    }

    boolean canPrint(int codePoint) {
        return Scripts.canDraw(codePoint) && faces.stream().anyMatch(face -> face.characters.get(codePoint));
    }

    Face faceFor(int codePoint) {
        return faces.stream()
                .filter(face -> face.characters.get(codePoint))
                .findFirst()
                .orElseThrow();
    }

    /** A parsed font is not safe to share between threads, so each document parses its own from the bytes. */
    static final class Face {

        private final byte[] file;
        private final BitSet characters = new BitSet();

        private Face(byte[] file) {
            this.file = file;
        }

        private static Face read(Resource file) {
            try (PDDocument trial = new PDDocument()) {
                Face face = new Face(file.getContentAsByteArray());
                CmapLookup glyphs = face.embedIn(trial).getCmapLookup();
                for (int codePoint = 0; codePoint <= Character.MAX_CODE_POINT; codePoint++) {
                    face.characters.set(codePoint, glyphs.getGlyphId(codePoint) != 0);
                }
                return face;
            } catch (IOException | UncheckedIOException e) {
                throw new IllegalArgumentException(
                        "waybill.label.fonts: " + file + " is not a TrueType font (.ttf) that can be embedded", e);
            }
        }

        PDType0Font embedIn(PDDocument document) {
            try {
                TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(file));
                font.setEnableGsub(false);
                return PDType0Font.load(document, font, true);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
