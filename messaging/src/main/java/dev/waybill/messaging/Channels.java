package dev.waybill.messaging;

/** A service's two directions. A bean of this type turns the relay and the transport on. */
public record Channels(Channel outgoing, Channel incoming) {}
