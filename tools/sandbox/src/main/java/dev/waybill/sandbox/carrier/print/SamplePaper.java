package dev.waybill.sandbox.carrier.print;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A customs form or a scan form, as a PDF of Letter size. */
public final class SamplePaper {

    private static final float WIDTH = 612;
    private static final float HEIGHT = 792;
    private static final float MARGIN = 54;
    private static final int LINES_PER_PAGE = 40;

    private SamplePaper() {}

    public static byte[] draw(String title, List<String> lines) {
        try {
            var typeface = new Typeface();
            var paper = new PdfSurface(typeface, WIDTH, HEIGHT);
            for (int i = 0; i < lines.size(); i++) {
                int row = i % LINES_PER_PAGE;
                if (row == 0) {
                    if (i > 0) {
                        paper.turn();
                    }
                    paper.text("SAMPLE " + title, MARGIN, 76, 24);
                    paper.text("Not valid. Made by the Waybill sandbox.", MARGIN, 96, 12);
                }
                var text = typeface.printable(lines.get(i));
                paper.text(text, MARGIN, 130 + row * 15, typeface.fitting(text, 11, WIDTH - 2 * MARGIN));
            }
            return paper.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
