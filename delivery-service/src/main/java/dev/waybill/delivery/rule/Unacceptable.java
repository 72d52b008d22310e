package dev.waybill.delivery.rule;

/** A value that the rules take at no time. It is an answer, not a fault, so it has no stack trace. */
public final class Unacceptable extends RuntimeException {

    private final String field;

    /** @param why continues the field's name, as in "is not the name of a box" */
    public Unacceptable(String field, String why) {
        super(why, null, false, false);
        this.field = field;
    }

    String field() {
        return field;
    }

    String why() {
        return String.valueOf(getMessage());
    }
}
