package dev.waybill.delivery.handling;

/**
 * What a carrier charges by.
 *
 * @param grams of the box with all that is in it
 */
public record Parcel(Box box, long grams) {

    public boolean hasTheFiguresOf(Parcel other) {
        return grams == other.grams && box.isAsLargeAs(other.box);
    }
}
