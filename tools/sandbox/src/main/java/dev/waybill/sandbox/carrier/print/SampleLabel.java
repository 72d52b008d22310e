package dev.waybill.sandbox.carrier.print;

import com.google.zxing.oned.Code128Writer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A label of four by six inches that nobody could take for postage. */
public final class SampleLabel {

    public static final int DPI = 200;

    private static final float PAGE_WIDTH = 288;
    private static final float PAGE_HEIGHT = 432;
    private static final float MARGIN = 18;
    private static final float WIDTH = PAGE_WIDTH - 2 * MARGIN;
    private static final float NARROW_BAR = 4 * 72f / DPI;

    public record Content(List<String> from, List<String> to, String service, String trackingCode, String reference) {}

    private final Typeface typeface = new Typeface();
    private final Surface page;
    private float y = MARGIN;

    private SampleLabel(LabelFormat format) throws IOException {
        page = switch (format) {
            case PNG -> new PngSurface(typeface, PAGE_WIDTH, PAGE_HEIGHT);
            case PDF -> new PdfSurface(typeface, PAGE_WIDTH, PAGE_HEIGHT);
            case ZPL -> new ZplSurface();
        };
    }

    public static byte[] draw(Content content, LabelFormat format) {
        try {
            return new SampleLabel(format).draw(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] draw(Content content) throws IOException {
        lines(44, List.of("SAMPLE"));
        lines(12, List.of("Not postage. Made by the Waybill sandbox."));
        rule();
        lines(8, content.from());
        rule();
        lines(13, content.to());
        rule();
        lines(11, List.of(content.service()));
        barcode(content.trackingCode());
        lines(11, List.of(content.trackingCode()));
        lines(8, List.of(content.reference()));
        return page.finish();
    }

    private void lines(float size, List<String> lines) throws IOException {
        for (var line : lines) {
            var text = typeface.printable(line);
            y += size * 1.25f;
            page.text(text, MARGIN, y, typeface.fitting(text, size, WIDTH));
        }
    }

    private void rule() throws IOException {
        page.fill(MARGIN, y + 9, WIDTH, 1);
        y += 12;
    }

    private void barcode(String text) throws IOException {
        var bars = new Code128Writer().encode(text);
        for (int i = 0; i < bars.length; i++) {
            if (bars[i]) {
                page.fill(MARGIN + i * NARROW_BAR, y + 8, NARROW_BAR, 56);
            }
        }
        y += 64;
    }
}
