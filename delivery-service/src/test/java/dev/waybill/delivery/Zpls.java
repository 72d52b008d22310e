package dev.waybill.delivery;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.EncodeHintType;
import com.google.zxing.ReaderException;
import com.google.zxing.oned.Code128Writer;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads one label of ZPL as a printer would, and fails on any command that a label has no use for. */
public final class Zpls {

    private final List<String> fields = new ArrayList<>();
    private final BufferedImage picture = new BufferedImage(812, 1218, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = picture.createGraphics();
    private int x;
    private int y;
    private int fontSize;
    private int narrowBar;
    private int barHeight;
    private boolean escapes;

    public Zpls(byte[] file) {
        String zpl = new String(file, US_ASCII).replace("\n", "");
        if (!zpl.startsWith("^XA") || !zpl.endsWith("^XZ") || zpl.contains("~")) {
            throw new AssertionError("Not one plain label: " + zpl);
        }
        pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
        pen.setColor(Color.BLACK);
        for (String command : zpl.substring(4, zpl.length() - 3).split("\\^", -1)) {
            run(command.substring(0, 2), command.substring(2));
        }
    }

    /** What is set in the printer's font, a field to a line. */
    public String text() {
        return String.join("\n", fields);
    }

    public BufferedImage picture() {
        return picture;
    }

    public String barcode() throws ReaderException {
        return Pdfs.barcodeIn(picture);
    }

    private void run(String command, String rest) {
        String[] values = rest.split(",", 4);
        switch (command) {
            case "CI", "PW", "LL", "LH" -> {}
            case "FO", "FT" -> {
                x = Integer.parseInt(values[0]);
                y = Integer.parseInt(values[1]);
            }
            case "A0" -> fontSize = Integer.parseInt(values[1]);
            case "BY" -> narrowBar = Integer.parseInt(values[0]);
            case "BC" -> barHeight = Integer.parseInt(values[1]);
            case "FH" -> escapes = true;
            case "FD" -> field(escapes ? unescaped(rest) : rest);
            case "GB" -> pen.fillRect(x, y, Integer.parseInt(values[0]), Integer.parseInt(values[1]));
            case "GF" -> graphic(rest.split(",", 5));
            case "FS" -> {
                barHeight = 0;
                escapes = false;
            }
            default -> throw new AssertionError("Unexpected command ^" + command + rest);
        }
    }

    private void field(String data) {
        if (barHeight == 0) {
            fields.add(data);
            pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, fontSize)
                    .deriveFont(AffineTransform.getScaleInstance(0.75, 1)));
            pen.drawString(data, x, y);
            return;
        }
        boolean[] bars = new Code128Writer().encode(data, Map.of(EncodeHintType.FORCE_CODE_SET, "B"));
        for (int i = 0; i < bars.length; i++) {
            pen.fillRect(x + i * narrowBar, y, bars[i] ? narrowBar : 0, barHeight);
        }
    }

    private void graphic(String[] values) {
        int digits = 2 * Integer.parseInt(values[3]);
        List<String> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        for (char each : values[4].toCharArray()) {
            switch (each) {
                case ':' -> row.append(rows.get(rows.size() - 1));
                case ',' -> row.append("0".repeat(digits - row.length()));
                default -> row.append(each);
            }
            if (row.length() == digits) {
                rows.add(row.toString());
                row.setLength(0);
            }
        }
        if (rows.size() * digits / 2 != Integer.parseInt(values[1])) {
            throw new AssertionError("A picture is not as long as it says");
        }
        for (int down = 0; down < rows.size(); down++) {
            for (int across = 0; across < digits * 4; across++) {
                if ((Character.digit(rows.get(down).charAt(across / 4), 16) & (8 >> (across % 4))) != 0) {
                    picture.setRGB(x + across, y + down, 0);
                }
            }
        }
    }

    private static String unescaped(String data) {
        return URLDecoder.decode(data.replace("%", "%25").replace("+", "%2B").replace('_', '%'), UTF_8);
    }
}
