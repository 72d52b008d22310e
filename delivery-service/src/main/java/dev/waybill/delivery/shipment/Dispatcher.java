package dev.waybill.delivery.shipment;

/** Gives the dispatch that is in force. */
public interface Dispatcher {

    /** Ask once for a batch, and after locking it: a shipment may have a method that was added a moment ago. */
    Dispatch current();
}
