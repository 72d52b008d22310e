package dev.waybill.delivery.label.sheet;

/** A part of a page, in points from its top left corner. */
public record Box(float left, float top, float width, float height) {

    public float right() {
        return left + width;
    }

    public float bottom() {
        return top + height;
    }

    public Box inset(float by) {
        return new Box(left + by, top + by, width - 2 * by, height - 2 * by);
    }
}
