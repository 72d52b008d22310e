package dev.waybill.contracts;

import java.time.Instant;

/**
 * The CloudEvents 1.0 envelope of every message.
 *
 * @param type {@code dev.waybill.} followed by the routing key
 * @param subject the order's id
 */
public record CloudEvent<T>(
        String specversion, String id, String source, String type, String subject, Instant time, T data) {

    private static final String TYPE_PREFIX = "dev.waybill.";

    public static <T> CloudEvent<T> of(String id, String source, String topic, String subject, Instant time, T data) {
        return new CloudEvent<>("1.0", id, source, TYPE_PREFIX + topic, subject, time, data);
    }

    public boolean hasTopic(String topic) {
        return type.equals(TYPE_PREFIX + topic);
    }
}
