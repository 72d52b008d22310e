package dev.waybill.delivery.label.text;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.font.TextMeasurer;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.text.Bidi;
import java.util.List;
import java.util.regex.Pattern;

/** Joined, stacked and ordered by the JDK's text layout, which is HarfBuzz and Unicode's bidirectional algorithm. */
final class ShapedParagraph extends Paragraph {

    /** Large, so that nothing is rounded to pixels. */
    private static final float SIZE = 200;

    private static final float CLEARANCE = 0.06f;
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final Pattern GROUPS_OF_DIGITS =
            Pattern.compile("\\+\\p{Nd}+(?:[ \\p{Pd}]\\p{Nd}+)*+|\\p{Nd}+(?:[\\p{Pd}/]\\p{Nd}+)++");
    private static final String LEFT_TO_RIGHT = "\u202D";
    private static final String AS_BEFORE = "\u202C";

    /** A stretch of text in one font, which ends before this index. */
    record Run(Font font, int end) {}

    private final TextMeasurer measurer;

    ShapedParagraph(String text, List<Run> runs) {
        super(text);
        AttributedString styled = new AttributedString(text);
        int start = 0;
        for (Run run : runs) {
            styled.addAttribute(TextAttribute.FONT, run.font().deriveFont(SIZE), start, run.end());
            start = run.end();
        }
        this.measurer = new TextMeasurer(styled.getIterator(), UNHINTED);
    }

    /** After Arabic letters, Unicode's rules would turn the postcode 12345-6789 into 6789-12345. */
    static String withNumbersKeptWhole(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                ? GROUPS_OF_DIGITS.matcher(text).replaceAll(LEFT_TO_RIGHT + "$0" + AS_BEFORE)
                : text;
    }

    @Override
    int firstOverflowing(int start, float ems) {
        return measurer.getLineBreakIndex(start, ems * SIZE);
    }

    @Override
    Line line(int start, int end) {
        TextLayout layout = measurer.getLayout(start, end);
        Rectangle2D ink = layout.getBounds();
        return new Line(
                text.substring(start, end).replace(LEFT_TO_RIGHT, "").replace(AS_BEFORE, ""),
                false,
                layout.getAdvance() / SIZE,
                Math.max(Line.ABOVE, (float) -ink.getMinY() / SIZE + CLEARANCE),
                Math.max(Line.BELOW, (float) ink.getMaxY() / SIZE + CLEARANCE),
                () -> layout.getOutline(AffineTransform.getScaleInstance(1 / SIZE, 1 / SIZE)));
    }
}
