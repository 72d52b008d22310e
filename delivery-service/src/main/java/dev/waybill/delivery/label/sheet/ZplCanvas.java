package dev.waybill.delivery.label.sheet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.delivery.label.text.Line;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One label in ZPL II, for 203 dpi. No text can become a command: it is sent escaped, or as a picture where the
 * printer's own font may lack a letter.
 */
public final class ZplCanvas implements Canvas {

    private static final Pattern IN_THE_PRINTERS_FONT = Pattern.compile("[ -~À-ÿ]*");
    private static final int SMALLEST_FONT = 10;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private final StringBuilder zpl = new StringBuilder();
    private final Box label;

    public ZplCanvas(Box label) {
        this.label = label;
        command("^XA^CI28^PW%d^LL%d^LH0,0", dots(label.width()), dots(label.height()));
    }

    @Override
    public void text(Line line, float left, float baseline, float size) {
        if (dots(size) >= SMALLEST_FONT
                && IN_THE_PRINTERS_FONT.matcher(line.text()).matches()) {
            command(
                    "^FT%d,%d^A0N,%3$d,%3$d^FH^FD%4$s^FS",
                    dots(left), dots(baseline), dots(size), escaped(line.text()));
        } else {
            picture(new AffineTransform(size / DOT, 0, 0, size / DOT, dots(left), dots(baseline))
                    .createTransformedShape(line.outline().get()));
        }
    }

    @Override
    public void fill(Box box) {
        int width = dots(box.width());
        int height = dots(box.height());
        command("^FO%d,%d^GB%d,%d,%d^FS", dots(box.left()), dots(box.top()), width, height, Math.min(width, height));
    }

    @Override
    public void barcode(String code, Box box) {
        command(
                "^FO%d,%d^BY%d^BCN,%d,N,N,N^FH^FD%s^FS",
                dots(box.left()), dots(box.top()), DOTS_PER_BAR, dots(box.height()), escaped(code));
    }

    /** Covers the label with a PDF's first page. */
    public void copyOf(byte[] pdf) throws IOException {
        command(
                "^FO0,0^GFA,%s^FS",
                Raster.ofFirstPage(pdf, dots(label.width()), dots(label.height()))
                        .asGraphicField());
    }

    public byte[] finish() {
        return (zpl + "^XZ\n").getBytes(US_ASCII);
    }

    private void picture(Shape ink) {
        Rectangle bounds = ink.getBounds();
        if (!bounds.isEmpty()) {
            command(
                    "^FO%d,%d^GFA,%s^FS",
                    Math.max(0, bounds.x), Math.max(0, bounds.y), Raster.of(ink).asGraphicField());
        }
    }

    /** {@code ^FH} makes the printer read {@code _5E} as a caret to print. */
    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (byte each : text.getBytes(UTF_8)) {
            boolean harmless = each >= ' ' && "^~_\\".indexOf(each) < 0;
            escaped.append(harmless ? Character.toString(each) : "_" + HEX.toHexDigits(each));
        }
        return escaped.toString();
    }

    private void command(String format, Object... values) {
        zpl.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static int dots(float points) {
        return Math.round(points / DOT);
    }
}
