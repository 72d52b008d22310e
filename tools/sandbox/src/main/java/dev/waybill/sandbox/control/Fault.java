package dev.waybill.sandbox.control;

/** What can go wrong with one call. */
public enum Fault {
    /** The connection closes, and nothing was done. */
    DROP_REQUEST,
    /** The connection closes after the call has taken effect. */
    DROP_REPLY,
    /** A 500, and nothing was done. */
    SERVER_ERROR,
    /** A 500 after the call has taken effect. */
    LATE_SERVER_ERROR,
    /** A 429 without {@code Retry-After}, and nothing was done. */
    TOO_MANY_REQUESTS,
    /** For {@link Operation#BUY} only: the shipment's rates are refused until it is rated again. */
    EXPIRED_RATE
}
