package dev.waybill.drill.check;

/** A promise that was broken. */
public record Violation(Kind kind, String detail) {

    public enum Kind {
        /** An accepted order, unit or change came to nothing, without a word. */
        LOST,
        DOUBLED,
        /** Something happened that was refused, or never asked for. */
        UNASKED,
        /** An order, its parcels and delivery's shipments tell different stories. */
        DISAGREED,
        LABEL,
        STOCK,
        OVERSOLD,
        NOT_AT_REST,
        UNEXPECTED_REPLY
    }

    @Override
    public String toString() {
        return kind + ": " + detail;
    }
}
