package dev.waybill.delivery.label.text;

import java.awt.Shape;
import java.util.function.Supplier;

/**
 * One line, ready to draw. Measures are in ems.
 *
 * @param text in reading order
 * @param plain whether it may be drawn letter by letter in the {@link PlainFont}; if not, only the outline is right
 * @param above the room that it needs over its baseline
 * @param outline its ink, from the start of the baseline, with y growing downwards
 */
public record Line(String text, boolean plain, float width, float above, float below, Supplier<Shape> outline) {

    static final float ABOVE = 1;
    static final float BELOW = 0.22f;

    public float height() {
        return above + below;
    }
}
