package dev.waybill.sandbox.carrier.print;

import static java.nio.charset.StandardCharsets.UTF_8;

final class ZplSurface implements Surface {

    private final StringBuilder zpl = new StringBuilder("^XA^CI28\n");

    @Override
    public void text(String text, float left, float baseline, float size) {
        var escaped = text.replace("_", "_5F").replace("^", "_5E").replace("~", "_7E");
        zpl.append("^FT%s,%s^A0N,%3$s,%3$s^FH^FD%4$s^FS\n".formatted(dots(left), dots(baseline), dots(size), escaped));
    }

    @Override
    public void fill(float left, float top, float width, float height) {
        zpl.append("^FO%s,%s^GB%s,%s,%s^FS\n"
                .formatted(dots(left), dots(top), dots(width), dots(height), dots(Math.min(width, height))));
    }

    @Override
    public byte[] finish() {
        return (zpl + "^XZ\n").getBytes(UTF_8);
    }

    private static int dots(float points) {
        return Math.round(points * SampleLabel.DPI / 72);
    }
}
