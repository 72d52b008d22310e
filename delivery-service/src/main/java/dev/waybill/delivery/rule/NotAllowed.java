package dev.waybill.delivery.rule;

/** A step that the rules do not allow as things stand. It is an answer, not a fault, so it has no stack trace. */
public final class NotAllowed extends RuntimeException {

    private final String code;

    /** @param code stable, for programs */
    public NotAllowed(String code, String why) {
        super(why, null, false, false);
        this.code = code;
    }

    String code() {
        return code;
    }

    String why() {
        return String.valueOf(getMessage());
    }
}
