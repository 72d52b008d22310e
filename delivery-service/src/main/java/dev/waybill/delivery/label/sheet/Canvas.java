package dev.waybill.delivery.label.sheet;

import dev.waybill.delivery.label.text.Line;

/** What every printer can draw. Measures are points, from the top left corner. */
public interface Canvas {

    /** A dot of a 203 dpi label printer. */
    float DOT = 72 / 203f;

    /** A whole number of dots, so that all bars of one width come out alike. */
    int DOTS_PER_BAR = 3;

    void text(Line line, float left, float baseline, float size);

    void fill(Box box);

    /** Code 128, from the box's left edge. */
    void barcode(String code, Box box);
}
