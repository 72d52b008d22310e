package dev.waybill.messaging.transport;

/** How a transport is doing. */
public enum TransportState {
    CLEAR,
    /** Messages wait for their receiver, in either direction. */
    BEHIND,
    AWAY
}
