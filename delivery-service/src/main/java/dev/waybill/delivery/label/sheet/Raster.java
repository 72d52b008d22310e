package dev.waybill.delivery.label.sheet;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Black and white dots, as a thermal printer takes a picture. */
final class Raster {

    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private final int width;
    private final int height;
    private final byte[] greys;

    private Raster(int width, int height, Consumer<Graphics2D> drawing) {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = picture.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, width, height);
        pen.setColor(Color.BLACK);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        drawing.accept(pen);
        pen.dispose();
        this.width = width;
        this.height = height;
        this.greys = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
    }

    /** As large as the shape's bounds. */
    static Raster of(Shape ink) {
        return new Raster(ink.getBounds().width, ink.getBounds().height, pen -> {
            pen.translate(-ink.getBounds().x, -ink.getBounds().y);
            pen.fill(ink);
        });
    }

    /** Scaled to fit an upright label, and turned if it lies on its side. */
    static Raster ofFirstPage(byte[] pdf, int width, int height) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDRectangle page = document.getPage(0).getCropBox();
            float scale = Math.min(
                    width / Math.min(page.getWidth(), page.getHeight()),
                    height / Math.max(page.getWidth(), page.getHeight()));
            BufferedImage picture = new PDFRenderer(document).renderImage(0, scale);
            return new Raster(width, height, pen -> {
                if (picture.getWidth() > picture.getHeight()) {
                    pen.translate(width, 0);
                    pen.rotate(Math.PI / 2);
                }
                pen.drawImage(picture, 0, 0, null);
            });
        }
    }

    /** What follows {@code ^GFA,}. A colon repeats the row above, and a comma leaves the rest of a row blank. */
    String asGraphicField() {
        int bytesPerRow = (width + 7) / 8;
        StringBuilder field = new StringBuilder();
        field.append(bytesPerRow * height)
                .append(',')
                .append(bytesPerRow * height)
                .append(',')
                .append(bytesPerRow)
                .append(',');
        String above = "";
        for (int y = 0; y < height; y++) {
            byte[] bits = new byte[bytesPerRow];
            int used = 0;
            for (int x = 0; x < width; x++) {
                if (Byte.toUnsignedInt(greys[y * width + x]) < 128) {
                    bits[x / 8] |= (byte) (0x80 >> (x % 8));
                    used = x / 8 + 1;
                }
            }
            String row = HEX.formatHex(bits, 0, used) + (used < bytesPerRow ? "," : "");
            field.append(row.equals(above) ? ":" : row);
            above = row;
        }
        return field.toString();
    }
}
