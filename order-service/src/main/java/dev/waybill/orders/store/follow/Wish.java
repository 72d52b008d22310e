package dev.waybill.orders.store.follow;

import dev.waybill.contracts.WireName;

/** What a store wants done with what has not left of an order. */
enum Wish implements WireName {
    SHIP,
    UNPAID,
    HOLD,
    CANCEL,
    DELETED,
    /** Somebody else has shipped it. */
    FULFILLED,
    /** It is collected, or nothing in it needs shipping. */
    NOTHING;

    boolean waits() {
        return this == UNPAID || this == HOLD;
    }

    boolean stops() {
        return this != SHIP && !waits();
    }

    /** A sentence for a person. */
    String told() {
        return switch (this) {
            case SHIP -> "The order is ready in the store.";
            case UNPAID -> "The order is not paid.";
            case HOLD -> "The order is on hold in the store.";
            case CANCEL -> "The order was cancelled or refunded in the store.";
            case DELETED -> "The order was deleted in the store.";
            case FULFILLED -> "The order was fulfilled elsewhere.";
            case NOTHING -> "The order is collected, or holds nothing to ship.";
        };
    }
}
