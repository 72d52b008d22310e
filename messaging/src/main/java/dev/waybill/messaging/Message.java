package dev.waybill.messaging;

/**
 * What one service tells the other. It may arrive twice, or after a later one.
 *
 * @param topic the routing key
 * @param subject what it is about, for people who search
 */
@SuppressWarnings("ArrayRecordComponent") // Bodies pass through unchanged, and a copy at each step would be waste.
public record Message(String topic, String subject, byte[] body) {}
