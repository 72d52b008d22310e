package dev.waybill.orders.product;

/** A count that a product's stock does not allow. It is an answer, not a fault, so it has no stack trace. */
final class ImpossibleCount extends RuntimeException {
    private final String code;

    /** @param code stable, for programs */
    ImpossibleCount(String code, String why) {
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
