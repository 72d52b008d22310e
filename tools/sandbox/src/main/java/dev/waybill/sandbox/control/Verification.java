package dev.waybill.sandbox.control;

/** How the carrier's check of addresses is doing. None of its troubles says anything about an address. */
public enum Verification {
    WORKING,
    /** The address is stored, with {@code ADDRESS.VERIFY.UNAVAILABLE} among its errors. */
    UNAVAILABLE,
    /** The whole request is refused with {@code ADDRESS.VERIFY.UPSTREAM_UNAVAILABLE}. */
    UPSTREAM_UNAVAILABLE,
    /** An address abroad is stored, with {@code ADDRESS.VERIFY.INTL_NOT_ENABLED} among its errors. */
    DOMESTIC_ONLY
}
