package dev.waybill.messaging;

/**
 * An application event: the transport has lost its state or a queue, and with it whatever was waiting there. A new
 * broker looks the same. It is published again until every listener has returned normally.
 */
public record MessagesMayBeLost(String reason) {}
