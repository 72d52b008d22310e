package dev.waybill.delivery.label.text;

/** One letter after another, from left to right. */
final class PlainParagraph extends Paragraph {

    private final PlainFont font;

    PlainParagraph(String text, PlainFont font) {
        super(text);
        this.font = font;
    }

    @Override
    int firstOverflowing(int start, float ems) {
        float used = 0;
        for (int i = start; i < text.length(); i++) {
            used += font.width(text.charAt(i));
            if (used > ems) {
                return i;
            }
        }
        return text.length();
    }

    @Override
    Line line(int start, int end) {
        String line = text.substring(start, end);
        float width = (float)
                line.chars().mapToDouble(each -> font.width((char) each)).sum();
        return new Line(line, true, width, Line.ABOVE, Line.BELOW, () -> font.outline(line));
    }
}
