package dev.waybill.delivery.method;

/** Gives the setup that is in force. */
public interface Setups {

    /** It has every edit that was answered, by whichever instance. It costs a statement, so ask once for a batch. */
    Setup current();
}
