package dev.waybill.delivery.method;

/** Gives the setup that is in force. */
public interface Setups {

    /** It has every edit that was answered, by whichever instance. A transaction keeps the first that it was given. */
    Setup current();
}
