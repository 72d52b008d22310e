package dev.waybill.orders.store;

import java.time.Duration;

/** A call to a store that did not work. Its message is for an operator, and holds no secret and nothing about a customer. */
public final class StoreFailure extends RuntimeException {

    public enum Kind {
        /** The key is wrong, revoked, or may not read. */
        CREDENTIALS,
        /** No reply, or a fault of the store's. A write may have been made all the same. */
        UNAVAILABLE,
        /** Nothing was done, and the store wants a pause. */
        THROTTLED,
        /** A reply that is not the store's API, or not as it should be. A write may have been made all the same. */
        UNREADABLE,
        /** The store understood this one request, and will not do it. */
        REFUSED
    }

    private final Kind kind;
    private final Duration pause;
    private final boolean crash;

    public StoreFailure(Kind kind, String why) {
        this(kind, why, Duration.ZERO, false);
    }

    private StoreFailure(Kind kind, String why, Duration pause, boolean crash) {
        super(why, null, false, false);
        this.kind = kind;
        this.pause = pause;
        this.crash = crash;
    }

    /** For a status 500: the store is up, and its code died on this request. */
    static StoreFailure crashed(String why) {
        return new StoreFailure(Kind.UNAVAILABLE, why, Duration.ZERO, true);
    }

    public static StoreFailure throttled(Duration pause) {
        return new StoreFailure(Kind.THROTTLED, "The store asks for fewer calls.", pause, false);
    }

    /** For an order that the store is still working on, and that is to be read again without a fuss. */
    public static StoreFailure notYet(String why, Duration pause) {
        return new StoreFailure(Kind.THROTTLED, why, pause, false);
    }

    public Kind kind() {
        return kind;
    }

    /** Whether one of the orders that were asked for may be the cause, so that the others can be read without it. */
    public boolean mayBeOneOrders() {
        return crash || kind == Kind.UNREADABLE;
    }

    public String why() {
        return String.valueOf(getMessage());
    }

    /** Zero unless the store asked for one. */
    public Duration pause() {
        return pause;
    }
}
