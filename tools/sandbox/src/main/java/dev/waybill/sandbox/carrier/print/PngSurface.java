package dev.waybill.sandbox.carrier.print;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Black and white, and drawn directly: rendering a PDF for each label would hold up a drill. */
final class PngSurface implements Surface {

    private static final float SCALE = SampleLabel.DPI / 72f;

    private final Typeface typeface;
    private final BufferedImage picture;
    private final Graphics2D pen;

    PngSurface(Typeface typeface, float width, float height) {
        this.typeface = typeface;
        picture = new BufferedImage(
                Math.round(width * SCALE), Math.round(height * SCALE), BufferedImage.TYPE_BYTE_BINARY);
        Arrays.fill(((DataBufferByte) picture.getRaster().getDataBuffer()).getData(), (byte) 0xFF);
        pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(Color.BLACK);
        pen.scale(SCALE, SCALE);
    }

    @Override
    public void text(String text, float left, float baseline, float size) throws IOException {
        pen.fill(typeface.outline(text, left, baseline, size));
    }

    @Override
    public void fill(float left, float top, float width, float height) {
        pen.fill(new Rectangle2D.Float(left, top, width, height));
    }

    @Override
    public byte[] finish() throws IOException {
        pen.dispose();
        var bytes = new ByteArrayOutputStream();
        try (var file = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, "png", file);
        }
        return bytes.toByteArray();
    }
}
