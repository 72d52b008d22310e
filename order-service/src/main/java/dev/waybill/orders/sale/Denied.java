package dev.waybill.orders.sale;

import dev.waybill.contracts.sale.Denial;

/** A buyer whom a sale does not admit. It is an answer, not a fault, so it has no stack trace. */
public final class Denied extends RuntimeException {
    private final Denial reason;

    Denied(Denial reason) {
        super(reason.wireName(), null, false, false);
        this.reason = reason;
    }

    public Denial reason() {
        return reason;
    }
}
