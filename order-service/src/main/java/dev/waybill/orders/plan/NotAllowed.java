package dev.waybill.orders.plan;

/** A change that the order's rules do not allow as it stands. It is an answer, not a fault, so it has no stack trace. */
public final class NotAllowed extends RuntimeException {
    private final String code;

    /** @param code stable, for programs */
    public NotAllowed(String code, String why) {
        super(why, null, false, false);
        this.code = code;
    }

    public String code() {
        return code;
    }

    public String why() {
        return String.valueOf(getMessage());
    }
}
